// @vitest-environment jsdom
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react'
import { afterEach, expect, test, vi } from 'vitest'

import { t } from '~/i18n'

import { Button } from './Button'

afterEach(cleanup)

test('a pending button keeps the focus, takes no press, submits nothing and announces nothing', () => {
  const [pressed, submitted] = [vi.fn(), vi.fn((event: { preventDefault(): void }) => event.preventDefault())]
  const form = (isPending: boolean) => (
    <form onSubmit={submitted}>
      <Button type="submit" isPending={isPending} onPress={pressed}>
        {t('Draw')}
      </Button>
    </form>
  )
  const { rerender } = render(form(false))
  const button = screen.getByRole('button')
  act(() => button.focus())

  rerender(form(true))
  fireEvent.click(button)
  expect([pressed.mock.calls.length, submitted.mock.calls.length]).toEqual([0, 0])
  expect(document.activeElement).toBe(button)
  expect(button.getAttribute('aria-disabled')).toBe('true')

  rerender(form(false))
  fireEvent.click(button)
  expect([pressed.mock.calls.length, submitted.mock.calls.length]).toEqual([1, 1])
  expect(document.querySelector('[data-live-announcer]')).toBeNull()
})
