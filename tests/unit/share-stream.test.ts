import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { shareStream } from '../../lib/client/live/share-stream';

const streams = new Set<FakeStream>();
const channels = new Set<FakeChannel>();

class FakeStream extends EventTarget {
  onmessage?: (event: { data: string }) => void;
  onerror?: () => void;
  close = () => streams.delete(this);
  constructor() {
    super();
    streams.add(this);
  }
}

class FakeChannel {
  onmessage?: (event: { data: unknown }) => void;
  close = () => channels.delete(this);
  constructor() {
    channels.add(this);
  }
  postMessage(data: unknown) {
    if (!channels.has(this)) return;
    for (const other of channels)
      if (other !== this) setTimeout(() => channels.has(other) && other.onmessage?.({ data }), 1);
  }
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('EventSource', FakeStream)
    .stubGlobal('BroadcastChannel', FakeChannel)
    .stubGlobal('window', new EventTarget());
});

afterEach(() => {
  streams.clear();
  channels.clear();
  vi.useRealTimers().unstubAllGlobals();
});

const settle = () => vi.advanceTimersByTime(10);

function openWindow() {
  const page = Object.assign(new EventTarget(), { hidden: false });
  vi.stubGlobal('document', page);
  const heard: (number | 'lost')[] = [];
  const close = shareStream({ onVersion: (version) => heard.push(version), onLost: () => heard.push('lost') });
  function setHidden(hidden: boolean) {
    vi.stubGlobal('document', Object.assign(page, { hidden }));
    page.dispatchEvent(new Event('visibilitychange'));
  }
  return { heard, close, setHidden };
}

/** The last one holds the stream. */
function openInTurn(count: number) {
  return Array.from({ length: count }, () => {
    const opened = openWindow();
    settle();
    return opened;
  });
}

function theStream() {
  settle();
  expect(streams.size).toBe(1);
  return [...streams][0];
}

function send(version: number) {
  theStream().onmessage!({ data: String(version) });
  settle();
}

test('windows that open at once keep one stream, and all hear of its versions and its loss', () => {
  const windows = Array.from({ length: 8 }, openWindow);
  send(5);
  theStream().onerror!();
  vi.advanceTimersByTime(1000);
  send(6);
  for (const { heard } of windows) expect(heard).toEqual([5, 'lost', 6]);
});

test('a quiet stream is kept while its heart beats', () => {
  const [first] = openInTurn(2);
  send(5);
  const stream = theStream();
  for (let beat = 0; beat < 5; beat++) {
    vi.advanceTimersByTime(21_000);
    stream.dispatchEvent(new Event('heartbeat'));
    expect(theStream()).toBe(stream);
  }
  expect(new Set(first.heard)).toEqual(new Set([5]));
});

test('another window takes over when the holder is closed or hidden, and a hidden one catches up on return', () => {
  const [first, second, third] = openInTurn(3);
  third.close();
  send(5);
  second.setHidden(true);
  send(6);
  first.setHidden(true);
  settle();
  expect(streams.size).toBe(0);
  second.setHidden(false);
  send(7);
  expect([first, second, third].map(({ heard }) => heard)).toEqual([[5, 6], [5, 7], []]);
});

test('another window takes over when the holder goes without a word', () => {
  const [first] = openInTurn(2);
  [...channels][1].close();
  theStream().close();
  vi.advanceTimersByTime(30_000);
  expect(streams.size).toBe(0);
  vi.advanceTimersByTime(2000);
  // The dead window's timers still run here, so its own retry is among these.
  [...streams].at(-1)!.onmessage!({ data: '5' });
  expect(first.heard).toEqual([5]);
});

test('a window that opens after the clock was put back is told the version at once', () => {
  openInTurn(1);
  send(5);
  vi.setSystemTime(Date.now() - 3_600_000);
  const [late] = openInTurn(1);
  expect(late.heard).toEqual([5]);
  expect(streams.size).toBe(1);
});
