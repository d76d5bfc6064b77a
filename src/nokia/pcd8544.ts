// A model of the PCD8544 display controller, as seen from its pins. Names are the datasheet's.
import type { Random } from '../core/util/random.ts';
import { MAX_CONTRAST } from './tuning.ts';

export const DISPLAY_WIDTH = 84;
export const DISPLAY_HEIGHT = 48;
const BANKS = DISPLAY_HEIGHT / 8;

/** 4 Mbit/s. */
const SHORTEST_CLOCK_NS = 250;
const LATEST_RESET_NS = 100e6;

/** True is high. */
export interface Pins {
  readonly rst: boolean;
  readonly ce: boolean;
  readonly dc: boolean;
  readonly din: boolean;
  readonly clk: boolean;
}

type DisplayMode = 'blank' | 'all on' | 'normal' | 'inverse';
const DISPLAY_MODES: Readonly<Record<number, DisplayMode | undefined>> = {
  0x08: 'blank',
  0x09: 'all on',
  0x0c: 'normal',
  0x0d: 'inverse',
};

export class Pcd8544 {
  /** What the real chip would not have accepted, each kind once. */
  readonly faults = new Set<string>();
  /** The contrast. */
  vop = 0;
  /** Called when data has filled the last address, which ends a frame. */
  onFrame: () => void = () => undefined;

  /** A byte for each column of each bank, with the top pixel in bit 0. */
  private readonly ram: Uint8Array;
  private isPoweredDown = true;
  private isVertical = false;
  private isExtended = false;
  private mode: DisplayMode = 'blank';
  private x = 0;
  private y = 0;

  private wasReset = false;
  private clk = false;
  private lastRiseNs = -Infinity;
  private shifted = 0;
  private bitCount = 0;

  /** The chip's memory starts as noise, and a reset does not clear it. */
  constructor(noise: Random) {
    this.ram = Uint8Array.from({ length: DISPLAY_WIDTH * BANKS }, noise);
  }

  /** Call whenever a pin changes. `ns` counts from power-up. */
  setPins({ rst, ce, dc, din, clk }: Pins, ns: number): void {
    const rises = clk && !this.clk;
    this.clk = clk;
    if (!rst) this.reset(ns);
    if (!rst || ce) this.bitCount = 0;
    else if (rises) this.shiftIn(din, dc, ns);
  }

  /** What the glass shows, row by row: 1 is dark. */
  pixels(): Uint8Array {
    const pixels = new Uint8Array(DISPLAY_WIDTH * DISPLAY_HEIGHT);
    if (this.isPoweredDown || this.vop === 0 || this.mode === 'blank') return pixels;
    if (this.mode === 'all on') return pixels.fill(1);
    const inversion = Number(this.mode === 'inverse');
    for (let y = 0; y < DISPLAY_HEIGHT; y++) {
      for (let x = 0; x < DISPLAY_WIDTH; x++) {
        pixels[y * DISPLAY_WIDTH + x] = ((this.ram[(y >> 3) * DISPLAY_WIDTH + x] >> (y & 7)) & 1) ^ inversion;
      }
    }
    return pixels;
  }

  private reset(ns: number): void {
    if (!this.wasReset && ns > LATEST_RESET_NS)
      this.faults.add('the reset came more than 100 ms after power-up');
    this.wasReset = this.isPoweredDown = true;
    this.isVertical = this.isExtended = false;
    this.mode = 'blank';
    this.x = this.y = this.vop = 0;
  }

  private shiftIn(din: boolean, dc: boolean, ns: number): void {
    if (ns - this.lastRiseNs < SHORTEST_CLOCK_NS) this.faults.add('the clock is faster than 4 MHz');
    this.lastRiseNs = ns;
    this.shifted = ((this.shifted << 1) | Number(din)) & 0xff;
    if (++this.bitCount < 8) return;
    this.bitCount = 0;
    if (!this.wasReset) this.faults.add('the display was used without a reset');
    else if (dc) this.write(this.shifted);
    else this.execute(this.shifted);
  }

  private write(byte: number): void {
    this.ram[this.y * DISPLAY_WIDTH + this.x] = byte;
    const [nextX, nextY] = [(this.x + 1) % DISPLAY_WIDTH, (this.y + 1) % BANKS];
    if (!this.isVertical || nextY === 0) this.x = nextX;
    if (this.isVertical || nextX === 0) this.y = nextY;
    if (this.x === 0 && this.y === 0) this.onFrame();
  }

  private execute(command: number): void {
    const NO_OPERATION = 0;
    if ((command & 0xf8) === 0x20) {
      [this.isPoweredDown, this.isVertical, this.isExtended] = [4, 2, 1].map((bit) => (command & bit) !== 0);
    } else if (
      command !== NO_OPERATION &&
      !(this.isExtended ? this.executeExtended(command) : this.executeBasic(command))
    ) {
      this.faults.add(
        `0x${command.toString(16)} is no command of the ${this.isExtended ? 'extended' : 'basic'} set`,
      );
    }
  }

  /** Returns whether the command is known, as does `executeExtended`. */
  private executeBasic(command: number): boolean {
    const mode = DISPLAY_MODES[command];
    if (mode) this.mode = mode;
    else if (command & 0x80) this.x = this.checked('X', command & 0x7f, DISPLAY_WIDTH) ?? this.x;
    else if ((command & 0xf8) === 0x40) this.y = this.checked('Y', command & 0x07, BANKS) ?? this.y;
    else return false;
    return true;
  }

  private executeExtended(command: number): boolean {
    const [isTemperatureControl, isBiasSystem] = [(command & 0xfc) === 0x04, (command & 0xf8) === 0x10];
    if ((command & 0x80) === 0) return isTemperatureControl || isBiasSystem;
    this.vop = command & 0x7f;
    if (this.vop > MAX_CONTRAST)
      this.faults.add(`the contrast ${this.vop} is over the limit of ${MAX_CONTRAST}`);
    return true;
  }

  private checked(axis: string, address: number, count: number): number | undefined {
    if (address < count) return address;
    this.faults.add(`the ${axis} address ${address} is out of range`);
    return undefined;
  }
}
