import { cleanup, fireEvent, render, screen } from '@testing-library/react'
import { afterEach, expect, test, vi } from 'vitest'

import { HealthDots } from './HealthDots'

afterEach(cleanup)

test.each([
  [0, 'unhurt unhurt unhurt unhurt', 'Unhurt, with 2 injury slots'],
  [1, 'bruised unhurt unhurt unhurt', 'A bruise, and 2 injury slots'],
  [2, 'injured injured unhurt unhurt', '1 injury of 2'],
  [3, 'injured injured bruised unhurt', '1 injury of 2, and a bruise'],
  [4, 'injured injured injured injured', '2 injuries of 2'],
])('%i bruises are drawn as "%s"', (bruises, dots, words) => {
  render(<HealthDots name="Wren" slots={2} bruises={bruises} />)
  const drawn = [...screen.getByRole('img', { name: `Health of Wren: ${words}` }).querySelectorAll('svg')]
  expect(drawn.map((dot) => dot.dataset.dot).join(' ')).toBe(dots)
  expect(drawn.map((dot) => !!dot.querySelector('path'))).toEqual(dots.split(' ').map((dot) => dot === 'injured'))
})

test('a lit dot marks a bruise off, and a dark one marks one on', () => {
  const onMark = vi.fn()
  render(<HealthDots name="Wren" slots={2} bruises={1} onMark={onMark} />)
  for (const dot of screen.getAllByRole('button')) fireEvent.click(dot)
  expect(onMark.mock.calls.flat()).toEqual([false, true, true, true])
})
