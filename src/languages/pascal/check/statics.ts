// The data segment: global variables, typed constants, and the literals that need an address.

import type { Place } from '../../shared/listing.ts';
import { fail } from '../faults.ts';
import { DATA_BYTES, DATA_START } from '../runtime/layout.ts';
import type { InitialValue } from '../typed/tree.ts';

export class Statics {
  readonly data: InitialValue[] = [];
  end: number = DATA_START;
  readonly #literals = new Map<string, number>();

  reserve(at: Place, size: number): number {
    // As in Turbo Pascal, whatever is larger than a byte starts at an even address.
    const address = this.end + (size > 1 ? this.end & 1 : 0);
    this.end = address + size;
    if (this.end <= DATA_START + DATA_BYTES) return address;
    return fail(
      at,
      `the global variables and constants take more than the limit of ${DATA_BYTES / 1024} KiB`,
      `les variables globales et les constantes dépassent la limite de ${DATA_BYTES / 1024} Kio`,
    );
  }

  literal(at: Place, bytes: string): number {
    let address = this.#literals.get(bytes);
    if (address === undefined) {
      address = this.reserve(at, bytes.length);
      this.#literals.set(bytes, address);
      this.data.push({ address, bytes });
    }
    return address;
  }
}
