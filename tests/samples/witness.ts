import { cartridgeOf } from '../../src/playback/harness.ts';
import { CO40 } from '../../src/console/display/text-window.ts';

/** Shows all that a tape can give it, on all that a checksum covers. It must never change. */
export const witness = cartridgeOf(
  function* ({ crt, clock, input, store, records, canvas, alert, args, language }) {
    const attempt = records.begin();
    crt.textMode(CO40);
    crt.randomize();
    crt.writeLn(crt.random(1000), args.join(), language, store.get('save') ?? '');
    crt.writeLn((yield* clock.readDate()).year);
    for (let got = yield* input.next(); got.time < 5000; got = yield* input.next()) {
      crt.textColor(attempt.fair ? 10 : 12);
      if (got.kind === 'key') crt.writeLn(got.key);
      else if (got.kind === 'click') crt.writeLn(got.x, got.y, got.button);
      else crt.writeLn(got.name, got.bytes.join());
    }
    canvas.resize(400, 300);
    canvas.fill('#102030');
    canvas.roundRect(10.5, 20, 100, 50, 8, '#FFCC00');
    canvas.text(200, 150, 'cœur', '#FFFFFF', 20, 'center');
    canvas.image('assets/one.jpg', 0, 200);
    yield* alert('Fin');
  },
  { id: 'witness', revision: 3, looks: 2 },
);
