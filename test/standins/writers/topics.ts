export interface Topic {
  opening: string;
  /** Names of the parts of the work, as they appear in a sentence. */
  parts: string[];
  /** Figures that the user sets and later changes, with their unit. */
  values: [name: string, unit: string][];
  rules: string[];
  worries: string[];
  measures: string[];
}

export const TOPICS: Topic[] = [
  {
    opening:
      'I run a bicycle repair co-op and want to replace our paper diary with a booking service in Python. It must take bookings, assign a mechanic and text the customer when the bike is ready. Help me design and build it step by step.',
    parts: [
      'booking form',
      'mechanic rota',
      'parts inventory',
      'reminder queue',
      'invoice export',
      'waiting list',
      'deposit ledger',
      'repair history',
    ],
    values: [
      ['slot length', 'minutes'],
      ['deposit', 'pounds'],
      ['daily cap', 'bookings'],
      ['reminder lead time', 'hours'],
    ],
    rules: [
      'Always give prices in pounds, including VAT.',
      'Never store a phone number in the logs.',
      'From now on, put type hints on every function.',
      'Do not suggest paid services: we have no budget for them.',
    ],
    worries: [
      'two people book the same slot',
      'a mechanic calls in sick',
      'the text message bounces',
      'the clocks go back',
      'a part arrives late',
      'a customer cancels twice',
      'the tablet in the shop goes offline',
    ],
    measures: [
      'lock the row before writing',
      'keep a short audit trail',
      'retry with a growing delay',
      'store times in UTC',
      'check the input at the door',
      'send a daily summary',
      'fall back to the last good copy',
    ],
  },
  {
    opening:
      'Our allotment society has forty soil sensors and a shared water tank. I want a Python program that reads the sensors, decides which beds to water and warns us before the tank runs dry. Please work through it with me.',
    parts: [
      'sensor poller',
      'valve controller',
      'tank gauge',
      'rain forecast',
      'watering plan',
      'battery monitor',
      'weekly report',
      'frost alarm',
    ],
    values: [
      ['polling interval', 'minutes'],
      ['tank reserve', 'litres'],
      ['moisture floor', 'per cent'],
      ['valve timeout', 'seconds'],
    ],
    rules: [
      'Always use metric units.',
      'Never open more than two valves at once.',
      'From now on, keep every example under thirty lines.',
      'Do not assume an internet connection in the shed.',
    ],
    worries: [
      'a sensor reports nonsense',
      'a valve sticks open',
      'the radio link drops',
      'it rains overnight',
      'the battery sags in the cold',
      'someone waters by hand',
      'the gauge drifts',
    ],
    measures: [
      'take the median of five readings',
      'close everything on start-up',
      'log each decision with its reason',
      'compare with the neighbouring bed',
      'buffer readings on the card',
      'add a watchdog timer',
      'recalibrate once a month',
    ],
  },
  {
    opening:
      'I volunteer at a town archive with nine thousand scanned letters and no catalogue. I would like a Python pipeline that transcribes them, pulls out names and dates and gives researchers a search page. Where do we begin?',
    parts: [
      'scan importer',
      'transcription step',
      'name index',
      'date parser',
      'search page',
      'review queue',
      'backup job',
      'rights register',
    ],
    values: [
      ['batch size', 'letters'],
      ['confidence threshold', 'per cent'],
      ['thumbnail width', 'pixels'],
      ['embargo', 'years'],
    ],
    rules: [
      'Always keep the original spelling in transcriptions.',
      'Never overwrite a scan.',
      'From now on, write dates as YYYY-MM-DD.',
      'Do not use any cloud storage.',
    ],
    worries: [
      'a page is scanned upside down',
      'one person has three spellings',
      'a letter has no year',
      'two volunteers edit one record',
      'the disk fills up',
      'ink shows through the paper',
      'a donor withdraws consent',
    ],
    measures: [
      'keep a checksum for each file',
      'flag it for a human',
      'record who changed what',
      'work on a copy',
      'store a range in place of a guess',
      'index the variants together',
      'test a restore every quarter',
    ],
  },
];
