// WebKit evaluates a worker's entry a second time when a lazy chunk imports it. So this has nothing to import.
import './main.ts';
