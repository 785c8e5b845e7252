// Plays the game's sounds through Web Audio. What plays, and how loudly, is decided in
// crates/window/sound/src/output/web_audio.rs.

/** The events in which a browser lets sound start. */
const PRESSES = ["keydown", "pointerup", "touchend", "gamepadconnected"];
const FULL_SCALE = 32767;
/** The game sets the music's level once a frame; this many seconds smooth the steps. */
const GLIDE = 0.015;
const LIMITER_RATIO = 20;

/**
 * @typedef {object} Graph
 * @property {AudioContext} context
 * @property {ChannelMergerNode} sides Takes each effect's left and right.
 * @property {GainNode} music
 */

/** @type {Graph | null} */
let graph = null;
/** A press has asked for sound, and the device is still opening. */
let waking = false;
let limits = { sampleRate: 0, mostEffects: 0, ceiling: 1, recovery: 0 };

/** @type {Map<number, AudioBuffer>} */
const buffers = new Map();
let lastId = 0;
/** The effects that are sounding, oldest first. @type {Set<AudioBufferSourceNode>} */
const effects = new Set();
/** @type {AudioBufferSourceNode | null} */
let tune = null;

/** @returns {Graph} */
function buildGraph() {
  const context = new AudioContext({ latencyHint: "interactive" });
  // A compressor lets a little through above its threshold, so that is a decibel under the ceiling.
  const threshold = 20 * Math.log10(limits.ceiling) - 1;
  const limiter = new DynamicsCompressorNode(context, {
    threshold,
    knee: 0,
    ratio: LIMITER_RATIO,
    attack: 0,
    release: limits.recovery,
  });
  // It also turns everything up, by an amount that the standard fixes and this undoes.
  const makeUp = -0.6 * threshold * (1 - 1 / LIMITER_RATIO);
  limiter.connect(new GainNode(context, { gain: 10 ** (-makeUp / 20) })).connect(context.destination);
  const sides = new ChannelMergerNode(context, { numberOfInputs: 2 });
  const music = new GainNode(context);
  sides.connect(limiter);
  music.connect(limiter);
  return { context, sides, music };
}

/** @param {Event} event */
function onPress(event) {
  // Esc and a lone Shift do not count as presses, and trying in one would log a warning.
  if (!event.isTrusted || navigator.userActivation?.hasBeenActive === false) return;
  try {
    graph ??= buildGraph();
  } catch {
    // With no Web Audio, or no device to be had, the game is silent.
    return;
  }
  wake();
}

function wake() {
  if (!graph || graph.context.state === "running" || document.hidden) return;
  waking = true;
  const settle = () => void (waking = false);
  graph.context.resume().then(settle, settle);
}

function followVisibility() {
  if (document.hidden) graph?.context.suspend().catch(() => {});
  else if (graph) graph.context.resume().catch(() => {});
}

export const sound = {
  /**
   * Waits for the first press.
   * @param {number} sampleRate Of every buffer.
   * @param {number} mostEffects One more silences the oldest.
   * @param {number} ceiling What the limiter holds the output under.
   * @param {number} recovery The seconds that it takes to let go.
   */
  open(sampleRate, mostEffects, ceiling, recovery) {
    limits = { sampleRate, mostEffects, ceiling, recovery };
    for (const press of PRESSES) addEventListener(press, onPress, { capture: true, passive: true });
    document.addEventListener("visibilitychange", followVisibility);
  },

  /** Whether what is played now would be heard now. */
  is_awake() {
    return waking || graph?.context.state === "running";
  },

  /**
   * @param {number} frames
   * @returns {number} The id of a silent stereo buffer.
   */
  new_buffer(frames) {
    lastId += 1;
    try {
      buffers.set(lastId, new AudioBuffer({ length: frames, numberOfChannels: 2, sampleRate: limits.sampleRate }));
    } catch {
      // A sound that is empty, or that there is no memory for, stays silent.
    }
    return lastId;
  },

  /**
   * @param {number} id
   * @param {number} firstFrame
   * @param {Int16Array} samples Left and right by turns.
   */
  fill_buffer(id, firstFrame, samples) {
    const channel = new Float32Array(samples.length / 2);
    for (const side of [0, 1]) {
      for (let frame = 0; frame < channel.length; frame++) channel[frame] = samples[2 * frame + side] / FULL_SCALE;
      buffers.get(id)?.copyToChannel(channel, side, firstFrame);
    }
  },

  /** @param {number} id */
  drop_buffer(id) {
    buffers.delete(id);
  },

  /**
   * @param {number} id
   * @param {number} left What the left channel is multiplied by.
   * @param {number} right
   */
  play_effect(id, left, right) {
    const buffer = buffers.get(id);
    if (!graph || !buffer) return;
    const { context, sides } = graph;
    if (effects.size >= limits.mostEffects) {
      const [oldest] = effects;
      effects.delete(oldest);
      oldest.stop();
    }
    const source = new AudioBufferSourceNode(context, { buffer });
    const splitter = new ChannelSplitterNode(context, { numberOfOutputs: 2 });
    source.connect(splitter);
    const gains = [left, right].map((gain) => new GainNode(context, { gain }));
    gains.forEach((gain, side) => splitter.connect(gain, side).connect(sides, 0, side));
    source.onended = () => {
      effects.delete(source);
      for (const gain of gains) gain.disconnect();
    };
    effects.add(source);
    source.start();
  },

  /**
   * Loops a buffer, in place of any other.
   * @param {number} id
   * @param {number} level
   * @param {number} fromSeconds
   */
  play_music(id, level, fromSeconds) {
    if (!graph) return;
    const { context, music } = graph;
    tune?.stop();
    tune?.disconnect();
    music.gain.cancelScheduledValues(context.currentTime).setValueAtTime(level, context.currentTime);
    tune = new AudioBufferSourceNode(context, { buffer: buffers.get(id) ?? null, loop: true });
    tune.connect(music);
    tune.start(0, fromSeconds);
  },

  /** @param {number} level */
  set_music_level(level) {
    graph?.music.gain.setTargetAtTime(level, graph.context.currentTime, GLIDE);
  },
};
