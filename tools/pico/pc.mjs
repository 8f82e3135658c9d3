// The PC at the other end of the cable. It holds the drive as a real one does, and writes to it by
// SCSI commands, which the firmware serves between the program's own instructions.
import { Volume } from './volume.mjs';

const [MASS_STORAGE, INTERFACE, ENDPOINT] = [8, 4, 5];
const [TEST_UNIT_READY, MODE_SENSE, START_STOP, WRITE] = [0x00, 0x1a, 0x1b, 0x2a];
const [BLOCK, PACKET, STATUS_SIZE] = [512, 64, 13];
const PACKET_MICROS = 52; // at full speed
const FIRST_BLOCK = 1; // the firmware makes up a partition table, which is block 0
const [SIE_STATUS, SUSPENDED] = [0x50, 1 << 4];

// The drive's two endpoints, from the configuration descriptor.
function endpointsIn(descriptors) {
  const found = {};
  for (let at = 0, kind; at < descriptors.length; at += descriptors[at]) {
    const [, type, address, , , interfaceClass] = descriptors.slice(at, at + 6);
    if (type === INTERFACE) kind = interfaceClass;
    if (type === ENDPOINT && kind === MASS_STORAGE) found[address & 0x80 ? 'in' : 'out'] = address & 15;
  }
  return found;
}

export class Pc {
  commands = []; // the first is under way
  holdsDrive = false;
  asked = new Set(); // the endpoints on which the board is waiting for a packet

  // `drive` is the board's flash, from where its drive begins.
  constructor(usb, drive) {
    Object.assign(this, { usb, drive });
    const { onEndpointRead, onEndpointWrite } = usb;
    usb.onEndpointRead = (endpoint, size) => {
      onEndpointRead(endpoint, size);
      this.asked.add(endpoint);
      this.send();
    };
    usb.onEndpointWrite = (endpoint, bytes) => {
      onEndpointWrite(endpoint, bytes);
      if (endpoint === this.endpoints?.in) this.receive(Buffer.from(bytes));
    };
  }

  get busy() {
    return this.commands.length > 0;
  }

  // Asking whether the drive may be written is what makes CircuitPython lock it for the PC.
  mount(descriptors) {
    this.endpoints = endpointsIn(descriptors);
    if (!this.endpoints.in) return; // boot.py has hidden the drive
    this.command([TEST_UNIT_READY, 0, 0, 0, 0, 0]);
    this.command([MODE_SENSE, 0, 0x3f, 0, 4, 0], { expects: 4 });
    this.holdsDrive = true;
  }

  // What the PC takes the drive to be. It reads that once, and trusts it from then on.
  get volume() {
    if (!this.holdsDrive) throw new Error('no PC holds the drive');
    return (this.cached ??= new Volume(this.drive, (block, bytes) => this.write(block, bytes)));
  }

  eject() {
    this.volume.sync();
    this.command([START_STOP, 0, 0, 0, 2, 0]);
    this.holdsDrive = false;
  }

  // A Pico cannot tell that its cable has gone. It only sees the bus fall silent.
  unplug() {
    const { usb } = this;
    const write = usb.writeUint32.bind(usb);
    usb.writeUint32 = (offset, value) => {
      if (offset === SIE_STATUS) usb.sieStatus &= ~(usb.rawWriteValue & SUSPENDED);
      write(offset, value);
    };
    usb.onEndpointRead = usb.onEndpointWrite = () => {};
    usb.sieStatus |= SUSPENDED;
    usb.sieStatusUpdated();
    Object.assign(this, { commands: [], holdsDrive: false });
  }

  write(block, bytes) {
    const words = Buffer.from([WRITE, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
    words.writeUInt32BE(FIRST_BLOCK + block, 2);
    words.writeUInt16BE(bytes.length / BLOCK, 7);
    this.command(words, { data: Buffer.from(bytes) });
  }

  command(words, { data = Buffer.alloc(0), expects = 0 } = {}) {
    const wrapper = Buffer.alloc(31);
    wrapper.write('USBC');
    wrapper.writeUInt32LE(expects || data.length, 8);
    wrapper.set([expects ? 0x80 : 0, 0, words.length, ...words], 12);
    const packets = [wrapper];
    for (let at = 0; at < data.length; at += PACKET) packets.push(data.subarray(at, at + PACKET));
    this.commands.push({ code: words[0], packets });
    this.send();
  }

  send() {
    const packets = this.commands[0]?.packets;
    if (packets?.length && this.asked.delete(this.endpoints.out)) {
      this.usb.endpointReadDone(this.endpoints.out, packets.shift(), PACKET_MICROS);
    }
  }

  // After a remount the drive says once that it is not ready, which is no failure.
  receive(bytes) {
    if (bytes.length !== STATUS_SIZE || bytes.toString('latin1', 0, 4) !== 'USBS') return;
    const { code } = this.commands.shift();
    if (bytes[12] && code !== TEST_UNIT_READY) throw new Error(`the drive refused the PC's command 0x${code.toString(16)}`);
    this.send();
  }
}
