import type { RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';

const FOLDED_WIDTH = 300;

/** An element's width in pixels, 0 until known, so that a drawing keeps its text at full size. */
export function useWidth(): [RefObject<HTMLDivElement | null>, number] {
  const element = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      // Redrawing inside the observer's own turn would resize the element under it.
      if (contentRect.width) requestAnimationFrame(() => setWidth(Math.floor(contentRect.width)));
    });
    // The observer is silent about an element that is folded away.
    if (element.current?.closest('details')) setWidth(element.current.clientWidth || FOLDED_WIDTH);
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return [element, width];
}
