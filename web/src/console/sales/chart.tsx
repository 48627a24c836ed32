import { useEffect, useRef } from 'preact/hooks';
import uPlot from 'uplot';
import { count } from '../../lib/i18n';
import { dateTime } from '../../lib/time';
import { WINDOW_SECONDS, type Sample } from './samples';

export type Line = [key: keyof Sample, name: string, colour: string];

const AXIS = {
  stroke: '#667085',
  font: '12px Inter, system-ui, sans-serif',
  ticks: { show: false },
  grid: { stroke: '#eef0f4', width: 1 },
};
const clock = (seconds: number) => dateTime(seconds * 1000, { timeStyle: 'medium' });

function optionsFor(lines: Line[], width: number, height: number): uPlot.Options {
  return {
    width,
    height,
    cursor: { y: false, drag: { x: false } },
    scales: {
      x: { range: (_plot, _first, last) => [last - WINDOW_SECONDS, last] },
      y: { range: (_plot, _least, most) => [0, Math.max(most * 1.1, 5)] },
    },
    axes: [
      { ...AXIS, size: 30, space: 100, values: (_, ticks) => ticks.map(clock) },
      { ...AXIS, size: 56 },
    ],
    series: [
      { class: 'time' },
      ...lines.map(([, label, colour]): uPlot.Series => ({
        label,
        stroke: colour,
        fill: `${colour}1a`,
        width: 2,
        points: { show: false },
        value: (_plot, value: number | null) => (value === null ? '' : count(value)),
      })),
    ],
  };
}

export function Chart({ samples, lines, height }: { samples: Sample[]; lines: Line[]; height: number }) {
  const place = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot>();
  useEffect(() => {
    const element = place.current;
    if (!element) return;
    const chart = (plot.current = new uPlot(optionsFor(lines, element.clientWidth, height), undefined, element));
    const observer = new ResizeObserver(() => chart.setSize({ width: element.clientWidth, height }));
    observer.observe(element);
    return () => {
      observer.disconnect();
      chart.destroy();
    };
  }, [lines, height]);
  useEffect(() => {
    const values = (key: keyof Sample) => samples.map((sample) => (Number.isNaN(sample[key]) ? null : sample[key]));
    plot.current?.setData([samples.map(({ seconds }) => seconds), ...lines.map(([key]) => values(key))]);
  }, [samples, lines]);
  return <div class="chart" ref={place} role="img" aria-label={lines.map(([, name]) => name).join(', ')} />;
}
