interface Made {
  createdAt: string
}

/** `Date` keeps only milliseconds, and the server tells things apart by microseconds. */
const fraction = ({ createdAt }: Made) => Number(/\.\d+/.exec(createdAt)?.[0] ?? 0)

export const oldestFirst = (a: Made, b: Made) =>
  Date.parse(a.createdAt) - Date.parse(b.createdAt) || fraction(a) - fraction(b)
