// @vitest-environment jsdom
import { cleanup, fireEvent, render, screen } from '@testing-library/react'
import { afterEach, expect, test, vi } from 'vitest'

import { HealthDots } from './HealthDots'

afterEach(cleanup)

test.each([
  [[0, 0], 'unhurt unhurt unhurt unhurt'],
  [[1, 0], 'bruised unhurt unhurt unhurt'],
  [[2, 0], 'injured injured unhurt unhurt'],
  [[2, 1], 'injured injured bruised unhurt'],
  [[2, 2], 'injured injured injured injured'],
])('slots of %j are drawn as "%s", with a cross on each injured dot', (slots, dots) => {
  render(<HealthDots name="Wren" slots={slots} words="In words" />)
  const drawn = [...screen.getByRole('img', { name: 'Health of Wren: In words' }).querySelectorAll('svg')]
  expect(drawn.map((dot) => dot.dataset.dot).join(' ')).toBe(dots)
  expect(drawn.map((dot) => !!dot.querySelector('path'))).toEqual(dots.split(' ').map((dot) => dot === 'injured'))
})

test('a lit dot marks a bruise off, and a dark one marks one on', () => {
  const onMark = vi.fn()
  render(<HealthDots name="Wren" slots={[1, 0]} words="1 bruise" onMark={onMark} />)
  for (const dot of screen.getAllByRole('button')) fireEvent.click(dot)
  expect(onMark.mock.calls.flat()).toEqual([false, true, true, true])
})

test.each([
  [1, [false, true, true]],
  [-1, [true, true, true]],
])('with %i bruises on their way, the dot that will change says so and takes no second press', (pending, marks) => {
  const onMark = vi.fn()
  render(<HealthDots name="Wren" slots={[1, 0]} words="1 bruise" pending={pending} onMark={onMark} />)
  expect(screen.getAllByRole('button', { name: /on its way/ })).toHaveLength(1)
  for (const dot of screen.getAllByRole('button')) fireEvent.click(dot)
  expect(onMark.mock.calls.flat()).toEqual(marks)
})
