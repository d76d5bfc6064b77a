/** The scroll of one notch of a wheel; a touchpad's pinch comes in far smaller amounts. */
const SCROLL_PER_DOUBLING = { wheel: 100, pinch: 40 };
const PIXELS_PER_SCROLL_LINE = 34;

/** A function that adds up a wheel's events, and gives 1 to zoom out, -1 to zoom in, or 0. */
export function wheelDoublings(): (event: WheelEvent) => number {
  let scrolled = 0;
  return (event) => {
    const scale = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_SCROLL_LINE;
    const amount = (event.deltaY * scale) / SCROLL_PER_DOUBLING[event.ctrlKey ? 'pinch' : 'wheel'];
    const total = amount * scrolled < 0 ? amount : scrolled + amount;
    const doublings = Math.abs(total) < 0.5 ? 0 : Math.sign(total);
    scrolled = doublings === 0 ? total : 0;
    return doublings;
  };
}
