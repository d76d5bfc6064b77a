// An emulated ATmega328P, wired to the display.
import {
  adcConfig,
  AVRADC,
  AVREEPROM,
  avrInstruction,
  AVRIOPort,
  type AVRPortConfig,
  AVRSPI,
  AVRTimer,
  CPU,
  EEPROMMemoryBackend,
  portBConfig,
  portCConfig,
  portDConfig,
  spiConfig,
  timer1Config,
} from 'avr8js';
import type { Random } from '../core/util/random.ts';
import { Pcd8544, type Pins } from './pcd8544.ts';

const FLASH_WORDS = 16 * 1024;
const RAM_BYTES = 2048;
/** Registers and I/O lie below the RAM. */
const RAM_START = 0x100;
const SLEEP_OPCODE = 0x9588;
/** Timer 1, which is all that wakes the firmware, moves no more often than this. */
const CYCLES_PER_SLEEP_STEP = 64;

/** Arduino pin numbers. */
export type Wiring = Readonly<Record<keyof Pins, number>>;
const DEFAULT_WIRING: Wiring = { rst: 3, ce: 4, dc: 5, din: 6, clk: 7 };
const [SPI_DIN, SPI_CLK] = [11, 13];

interface PinPlace {
  readonly port: AVRPortConfig;
  readonly mask: number;
}

export interface DeviceOptions {
  /** The crystal's, whatever the image was told. */
  readonly clockMhz: number;
  /** For the open analogue pin, and for memory at power-up. */
  readonly noise: Random;
  readonly wiring?: Wiring;
  /** Pass one device's to the next, to switch the same chip on again. */
  readonly eeprom?: EEPROMMemoryBackend;
}

export class Device {
  readonly display: Pcd8544;
  readonly eeprom: EEPROMMemoryBackend;
  /** The cycle at which the display was last selected. */
  selectedAt = 0;
  private readonly cpu: CPU;
  private readonly clockMhz: number;
  private readonly ramAtPowerUp: Uint8Array;
  private pins: Pins = { rst: true, ce: true, dc: false, din: false, clk: false };
  private isAsleep = false;

  /** Switches on, with `image` in flash. */
  constructor(image: Uint8Array, { clockMhz, noise, wiring = DEFAULT_WIRING, eeprom }: DeviceOptions) {
    const flash = new Uint16Array(FLASH_WORDS);
    new Uint8Array(flash.buffer).set(image);
    this.cpu = new CPU(flash, RAM_BYTES);
    this.ramAtPowerUp = Uint8Array.from({ length: RAM_BYTES }, noise);
    this.cpu.data.set(this.ramAtPowerUp, RAM_START);
    this.clockMhz = clockMhz;
    this.display = new Pcd8544(noise);
    this.eeprom = eeprom ?? new EEPROMMemoryBackend(1024);

    // Peripherals hook themselves into the CPU.
    new AVRTimer(this.cpu, timer1Config);
    new AVREEPROM(this.cpu, this.eeprom);
    const adc = new AVRADC(this.cpu, adcConfig);
    adc.onADCRead = () =>
      this.cpu.addClockEvent(() => adc.completeADCRead(300 + (noise() & 7)), adc.sampleCycles);
    this.connectPorts(wiring);
    if (wiring.din === SPI_DIN && wiring.clk === SPI_CLK) this.connectSpi();
  }

  get cycles(): number {
    return this.cpu.cycles;
  }

  /** Since power-up. */
  get ms(): number {
    return this.cpu.cycles / this.clockMhz / 1000;
  }

  /** The RAM that variables and the stack have reached: all but the longest stretch that is as it started. */
  get ramUsed(): number {
    let [longest, current] = [0, 0];
    for (const [index, byte] of this.ramAtPowerUp.entries()) {
      current = this.cpu.data[RAM_START + index] === byte ? current + 1 : 0;
      longest = Math.max(longest, current);
    }
    return RAM_BYTES - longest;
  }

  runFor(ms: number): void {
    const { cpu } = this;
    const end = cpu.cycles + ms * this.clockMhz * 1000;
    while (cpu.cycles < end) {
      // avr8js takes SLEEP for a no-op. Passing the time here is what makes real time cheap.
      if (this.isAsleep) {
        const { pc } = cpu;
        cpu.cycles += CYCLES_PER_SLEEP_STEP;
        cpu.tick();
        this.isAsleep = cpu.pc === pc;
      } else {
        const sleeps = cpu.progMem[cpu.pc] === SLEEP_OPCODE;
        avrInstruction(cpu);
        this.isAsleep = sleeps;
        if (!sleeps) cpu.tick();
      }
    }
  }

  private connectPorts(wiring: Wiring): void {
    const { data } = this.cpu;
    const [rst, ce, dc, din, clk] = [wiring.rst, wiring.ce, wiring.dc, wiring.din, wiring.clk].map(
      placeOfPin,
    );
    const isHigh = ({ port, mask }: PinPlace): boolean => (data[port.DDR] & data[port.PORT] & mask) !== 0;
    // A pin that is not driven neither resets nor selects the display.
    const isNotLow = ({ port, mask }: PinPlace): boolean => (data[port.DDR] & ~data[port.PORT] & mask) === 0;
    const update = (): void => {
      const pins = {
        rst: isNotLow(rst),
        ce: isNotLow(ce),
        dc: isHigh(dc),
        din: isHigh(din),
        clk: isHigh(clk),
      };
      if (this.pins.ce && !pins.ce) this.selectedAt = this.cpu.cycles;
      this.pins = pins;
      this.display.setPins(pins, this.nsAt(this.cpu.cycles));
    };
    for (const port of [portBConfig, portCConfig, portDConfig])
      new AVRIOPort(this.cpu, port).addListener(update);
  }

  /** avr8js hands over whole bytes, which are played out on the pins here. */
  private connectSpi(): void {
    const spi = new AVRSPI(this.cpu, spiConfig, this.clockMhz * 1e6);
    spi.onByte = (byte) => {
      if (spi.spiMode !== 0) this.display.faults.add(`the SPI is in mode ${spi.spiMode}, not 0`);
      const began = this.cpu.cycles;
      this.cpu.addClockEvent(() => {
        for (let bit = 0; bit < 8; bit++) {
          const din = ((byte >> (spi.dataOrder === 'msbFirst' ? 7 - bit : bit)) & 1) === 1;
          for (const clk of [true, false])
            this.display.setPins({ ...this.pins, din, clk }, this.nsAt(began + bit * spi.clockDivider));
        }
        spi.completeTransfer(0);
      }, spi.transferCycles);
    };
  }

  private nsAt(cycle: number): number {
    return (cycle * 1000) / this.clockMhz;
  }
}

function placeOfPin(pin: number): PinPlace {
  const [port, firstPin] = pin < 8 ? [portDConfig, 0] : pin < 14 ? [portBConfig, 8] : [portCConfig, 14];
  return { port, mask: 1 << (pin - firstPin) };
}
