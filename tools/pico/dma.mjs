// The DMA block, as far as CircuitPython's SPI uses it. Any other transfer is over at once and moves nothing.

const DMA = 0x50000;
const [CHANNELS, CHANNEL_SIZE, START_CHANNELS] = [12, 0x40, 0x430];
const [SOURCE, TARGET, COUNT, CONTROL] = [0x00, 0x04, 0x08, 0x10]; // a channel's registers
const [SOURCE_ADVANCES, BUSY] = [1 << 4, 1 << 24];
const SPI_DATA = [0x4003c008, 0x40040008];
const BURST = 64; // bytes that arrive together

// `send(block, byte)` puts a byte on the wire.
export function wireDma(board, send) {
  const { mcu } = board;
  const registers = new Uint32Array(0x1000); // by offset
  let transfer = null;

  const schedule = () => alarm.schedule((Math.min(BURST, transfer.left) * 8e9) / mcu.spi[transfer.block].clockFrequency);
  const alarm = mcu.clock.createAlarm(() => {
    for (let i = 0; i < BURST && transfer.left; i++, transfer.left--) {
      send(transfer.block, mcu.readUint8(transfer.source));
      transfer.source += transfer.step;
    }
    if (transfer.left) schedule();
    else transfer = null;
  });

  function start(channels) {
    for (let channel = 0; channel < CHANNELS; channel++) {
      const own = registers.subarray(channel * CHANNEL_SIZE);
      const block = SPI_DATA.indexOf(own[TARGET]);
      if (!((channels >> channel) & 1) || block < 0) continue;
      transfer = { channels, block, source: own[SOURCE], left: own[COUNT], step: own[CONTROL] & SOURCE_ADVANCES ? 1 : 0 };
      schedule();
    }
  }

  mcu.peripherals[DMA] = {
    readUint32(offset) {
      if (offset % CHANNEL_SIZE !== CONTROL || !((transfer?.channels >> (offset / CHANNEL_SIZE)) & 1)) return 0;
      board.stallNanos += mcu.clock.nanosToNextAlarm; // the processor would only ask again until then
      return BUSY;
    },
    writeUint32Atomic(offset, value) {
      registers[offset] = value;
      if (offset === START_CHANNELS) start(value);
    },
  };
}
