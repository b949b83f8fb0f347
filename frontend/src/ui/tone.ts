/** `secret` marks what others at the table cannot see. */
export type Tone = 'neutral' | 'accent' | 'good' | 'warn' | 'danger' | 'secret'
