// The page's addresses. All are in the fragment, so any static host and any sub-path will do.
//
//   #/                         the menu
//   #/play/<cart>?args=A+B     a cartridge or a listing
//   #/compare/<cart>           a port beside its original
//   #/demo/<cart>              its demo tape
//   #/watch/<id>               a tape of this browser's library
//   #/tape/<packed>?at=<ms>    a shared tape
//   #/run/<packed>             a new game of a shared program
//   #/code/<packed>            a shared program, in the editor
//   #/edit                     the editor, on a new Pascal program
//   #/edit/<id>                a project, in the editor
//   #/new/<language>           a new program in that language

import mitt, { type Emitter } from 'mitt';
import type { Header, Tape } from '../tape/tape.ts';

const VIEWS = ['play', 'compare', 'demo', 'watch', 'tape', 'run', 'code', 'edit', 'new'] as const;

export interface Route {
  readonly view: (typeof VIEWS)[number] | 'menu';
  readonly name: string;
  readonly args?: readonly string[];
  readonly at?: number;
  /** The recording that this visit is making. It is in the history entry, not in the address. */
  readonly recording?: string;
  /**
   * The menu's entry whose page is open. It has a history entry of its own, above the list's, which
   * is left empty when the page closes and taken over by whatever comes next.
   */
  readonly page?: string;
  /** The run that the editor takes from the view before it, at `at`. It does not survive a reload. */
  readonly handover?: {
    readonly tape: Tape;
    readonly owner: string;
    readonly isLive: boolean;
    /** What was written during the run. It opens in the run's place. */
    readonly program?: Partial<Header>;
  };
}

export const MENU: Route = { view: 'menu', name: '' };

const encode = (text: string): string =>
  encodeURIComponent(text.toWellFormed()).replaceAll('%2F', '/').replaceAll('%3D', '=');

export function addressOf({ view, name, args = [], at }: Route): string {
  if (view === 'menu') return '#/';
  const query = args.length > 0 ? `?args=${args.map(encode).join('+')}` : at ? `?at=${at}` : '';
  return `#/${view}${name && '/'}${encode(name)}${query}`;
}

export function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export function routeOf(address: string): Route {
  const [, word, name = '', query] = /^#\/(\w+)\/?([^?]*?)\/?(?:\?(.*))?$/.exec(address) ?? [];
  const view = VIEWS.find((known) => known === word);
  if (!view || (!name && view !== 'edit')) return MENU;
  const parameters = new URLSearchParams(query);
  const args = parameters.get('args')?.split(' ').filter(Boolean);
  return { view, name: decode(name), args, at: Number(parameters.get('at')) || undefined };
}

export class Router {
  readonly events: Emitter<{ change: Route }> = mitt();
  /** False when the console sits in a page whose address is not its own to change. */
  readonly ownsAddress: boolean;
  route: Route;

  constructor(ownsAddress: boolean, start: Route, signal: AbortSignal) {
    this.ownsAddress = ownsAddress;
    this.route = ownsAddress ? routeInHistory() : start;
    if (ownsAddress) window.addEventListener('popstate', () => this.#traverse(), { signal });
  }

  go(route: Route): void {
    const isAboveList = this.route.page !== undefined;
    // Back must not lead from the menu to the menu.
    if (route.view === 'menu' && this.route.view === 'menu')
      this.replace({ ...route, page: isAboveList ? (route.page ?? '') : undefined });
    else if (isAboveList) this.replace(route);
    else this.#push(route);
    this.#arrive(this.route);
  }

  /** Renames the present place, without going anywhere. */
  replace(route: Route): void {
    this.route = route;
    if (this.ownsAddress) history.replaceState(stateOf(route), '', addressOf(route));
  }

  /** Notes that the menu has opened an entry's page, or with '' gone back to its list. */
  turnMenuTo(page: string): void {
    if (this.route.page === undefined) this.#push({ ...MENU, page });
    else this.replace({ ...MENU, page });
  }

  #push(route: Route): void {
    this.route = route;
    if (this.ownsAddress) history.pushState(stateOf(route), '', addressOf(route));
  }

  #traverse(): void {
    const route = routeInHistory();
    const showsTheSame = this.route.page === '' && route.view === 'menu' && !route.page;
    this.#arrive(route);
    if (showsTheSame) history.back();
  }

  #arrive(route: Route): void {
    this.route = route;
    this.events.emit('change', route);
  }
}

type State = Pick<Route, 'recording' | 'page'>;

const stateOf = ({ recording, page }: Route): State => ({ recording, page });

function routeInHistory(): Route {
  const state = history.state as State | null;
  return { ...routeOf(location.hash), recording: state?.recording, page: state?.page };
}
