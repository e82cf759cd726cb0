// The Overlay unit. A whole program is always in memory here, so its routines have nothing to do.

import { IGNORED_VARIABLES } from '../runtime/layout.ts';

export const OVERLAY = {
  name: 'Overlay',
  source: `
    const
      ovrOk = 0; ovrError = -1; ovrNotFound = -2; ovrNoMemory = -3; ovrIOError = -4;
      ovrNoEMSDriver = -5; ovrNoEMSMemory = -6;
    var
      OvrResult: Integer absolute 0:${IGNORED_VARIABLES + 4};
      OvrTrapCount: Word absolute 0:${IGNORED_VARIABLES + 6};
      OvrLoadCount: Word absolute 0:${IGNORED_VARIABLES + 8};
      OvrFileMode: Byte absolute 0:${IGNORED_VARIABLES + 10};
    procedure OvrInit(FileName: string); idle;
    procedure OvrInitEMS; idle;
    procedure OvrSetBuf(Size: LongInt); idle;
    function OvrGetBuf: LongInt; idle;
    procedure OvrSetRetry(Size: LongInt); idle;
    function OvrGetRetry: LongInt; idle;
    procedure OvrClearBuf; idle;`,
  unsupported: 'OvrReadBuf OvrReadFunc',
};
