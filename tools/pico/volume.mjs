// A PC's view of the drive's top folder. Like a real PC, it writes a file's blocks at once, and keeps
// the FAT and the directory in its own memory until `sync`.
import { FILE, LONG_NAME, LONG_NAME_SLOTS, SECTOR, entry, longNameEntries } from './drive.mjs';

const [ENTRY, DELETED, LAST] = [32, 0xe5, 0xfff];

export class Volume {
  // The drive must be FAT12, with a sector to a cluster, as every drive of 2 MB of flash is.
  constructor(drive, write) {
    const image = Buffer.from(drive);
    const fats = image.readUInt16LE(14);
    const root = fats + image[16] * image.readUInt16LE(22);
    this.data = root + (image.readUInt16LE(17) * ENTRY) / SECTOR;
    this.clusters = image.readUInt16LE(19) - this.data;
    this.tables = image.subarray(0, this.data * SECTOR);
    this.written = Buffer.from(this.tables);
    this.fat = image.subarray(fats * SECTOR);
    this.entries = [];
    for (let at = root * SECTOR; at < this.tables.length; at += ENTRY) this.entries.push(image.subarray(at, at + ENTRY));
    this.write = write;
  }

  link(cluster) {
    return (this.fat.readUInt16LE((cluster * 3) >> 1) >> (4 * (cluster & 1))) & LAST;
  }

  setLink(cluster, next) {
    const [at, shift] = [(cluster * 3) >> 1, 4 * (cluster & 1)];
    this.fat.writeUInt16LE((this.fat.readUInt16LE(at) & ~(LAST << shift)) | (next << shift), at);
  }

  // Into the first free clusters.
  add(name, bytes) {
    const free = Array.from({ length: this.clusters }, (_, i) => i + 2).filter((cluster) => !this.link(cluster));
    const chain = free.slice(0, Math.ceil(bytes.length / SECTOR));
    if (chain.length * SECTOR < bytes.length) throw new Error(`${name} does not fit on the drive`);
    chain.forEach((cluster, i) => {
      this.setLink(cluster, chain[i + 1] ?? LAST);
      this.write(this.data + cluster - 2, Buffer.concat([bytes.subarray(i * SECTOR)], SECTOR));
    });
    const end = this.entries.findIndex((each) => !each[0]);
    const shortName = `PC~${end}`.padEnd(11);
    const added = [...longNameEntries(name, shortName), entry(shortName, FILE, chain[0], bytes.length)];
    added.forEach((each, i) => this.entries[end + i].set(each));
  }

  // Only a file with a long name can be found.
  remove(name) {
    let parts = [];
    for (const each of this.entries.filter((one) => one[0] !== DELETED)) {
      if (each[11] === LONG_NAME) {
        parts.unshift(each);
        continue;
      }
      const letters = parts.flatMap((part) => LONG_NAME_SLOTS.map((slot) => part.readUInt16LE(slot)));
      if (String.fromCharCode(...letters).split('\0')[0] === name) {
        for (let cluster = each.readUInt16LE(26), next; cluster >= 2 && cluster < this.clusters + 2; cluster = next) {
          next = this.link(cluster);
          this.setLink(cluster, 0);
        }
        for (const part of [each, ...parts]) part[0] = DELETED;
        return;
      }
      parts = [];
    }
    throw new Error(`the drive has no ${name}`);
  }

  sync() {
    for (let block = 0; block < this.data; block++) {
      const [now, before] = [this.tables, this.written].map((all) => all.subarray(block * SECTOR, (block + 1) * SECTOR));
      if (!now.equals(before)) this.write(block, now);
    }
    this.written.set(this.tables);
  }
}
