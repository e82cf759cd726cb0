// Starting and leaving graphics: drivers, modes and pages.

import { printable } from '../../../../console/text/locale.ts';
import {
  CURRENT_DRIVER,
  DETECT,
  type Driver,
  DRIVERS,
  FIRST_USER_DRIVER,
  userDriver,
  VGA,
  VGA_HI,
} from '../drivers.ts';
import { stemOf } from '../fonts/font-files.ts';
import type { Graph, Routines } from '../graph.ts';
import { messageOf, RESULTS } from '../results.ts';
import { defaultSettings } from '../state.ts';
import { showPalette } from './colours.ts';

const MAX_USER_DRIVERS = 10;

export function modeRoutines(graph: Graph): Routines {
  const { state, video, console, memory } = graph;

  function driverNumbered(number: number): Driver | undefined {
    if (number === CURRENT_DRIVER) return state.driver;
    if (number < FIRST_USER_DRIVER) return DRIVERS.get(number);
    // Some programs add 5 to the number, as Turbo Pascal 5 required.
    return state.userDrivers[number - FIRST_USER_DRIVER] ?? state.userDrivers.at(-1);
  }

  function resetSettings(): void {
    graph.driver();
    Object.assign(state, defaultSettings(state.screen, state.maxColour));
    showPalette(graph);
  }

  function enter(driver: Driver, number: number): number {
    const mode = driver.modes[number];
    if (!mode) return number in driver.modes ? RESULTS.notDetected : RESULTS.invalidMode;
    if (!video.mode) state.textMode = console.crt.lastMode;
    video.setMode(mode.bios);
    const { width = 0, height = 0, colours = 0 } = video.mode ?? {};
    state.driver = driver;
    state.mode = number;
    state.screen = { left: 0, top: 0, right: width - 1, bottom: height - 1 };
    state.maxColour = colours - 1;
    state.aspect = { x: mode.aspect, y: 10_000 };
    resetSettings();
    if (state.userDrivers.includes(driver)) {
      const [name, size] = [printable(driver.name), `${width}×${height}`];
      graph.tellOnce('driver', {
        en: `CO40 does not run the driver ${name}. It draws on a VGA instead, in ${size} with ${colours} colours.`,
        fr: `CO40 n’exécute pas le pilote ${name}. Il dessine à la place sur une VGA, en ${size} et ${colours} couleurs.`,
      });
    }
    return RESULTS.ok;
  }

  function restoreText(): void {
    if (state.driver) video.setTextMode(state.textMode & 0xfe ? 80 : 40, 25);
    else graph.fail(RESULTS.notStarted);
  }

  function detect(driver: number, mode: number): void {
    graph.storeWords(driver, VGA);
    graph.storeWords(mode, VGA_HI);
  }

  return {
    DetectGraph: detect,
    InitGraph(driverAddress: number, modeAddress: number) {
      const read = (address: number): number => memory.view.getInt16(address, true);
      if (read(driverAddress) === DETECT) detect(driverAddress, modeAddress);
      const driver = driverNumbered(read(driverAddress));
      state.result = driver ? enter(driver, read(modeAddress)) : RESULTS.invalidDriver;
      if (state.result !== RESULTS.ok) graph.storeWords(driverAddress, state.result);
    },
    CloseGraph() {
      restoreText();
      state.driver = undefined;
    },
    RestoreCrtMode: restoreText,
    SetGraphMode(mode: number) {
      if (enter(graph.driver(), mode) !== RESULTS.ok) graph.fail(RESULTS.invalidMode);
    },
    GetGraphMode: () => (state.driver ? state.mode : graph.fail(RESULTS.notStarted)),
    GetMaxMode: () => graph.driver().modes.length - 1,
    GetModeRange(number: number, lowest: number, highest: number) {
      const driver = driverNumbered(number);
      graph.storeWords(lowest, driver ? (driver.firstMode ?? 0) : -1);
      graph.storeWords(highest, (driver?.modes.length ?? 0) - 1);
    },
    GetModeName: (mode: number) => graph.driver().modes[mode]?.name ?? '',
    GetDriverName: () => state.driver?.name ?? '',
    RegisterBGIdriver: () => VGA,
    InstallUserDriver(name: string) {
      if (state.userDrivers.length === MAX_USER_DRIVERS) return graph.fail(RESULTS.error);
      state.userDrivers = [...state.userDrivers, userDriver(stemOf(name))];
      return FIRST_USER_DRIVER + state.userDrivers.length - 1;
    },
    // Fills need no buffer here, and never run out of room.
    SetGraphBufSize() {},
    GraphDefaults: resetSettings,
    GraphResult() {
      const { result } = state;
      state.result = RESULTS.ok;
      return result;
    },
    GraphErrorMsg: messageOf,
    GetMaxX: () => state.screen.right,
    GetMaxY: () => state.screen.bottom,
    SetActivePage(page: number) {
      if (graph.painter() && page < video.pageCount) video.activePage = page;
    },
    SetVisualPage(page: number) {
      if (graph.painter() && page < video.pageCount) video.visiblePage = page;
    },
  };
}
