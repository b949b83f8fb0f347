// @vitest-environment jsdom
import { cleanup, render, screen } from '@testing-library/react'
import { afterEach, expect, test, vi } from 'vitest'

import { t } from '~/i18n'

import { TextArea } from './Field'

afterEach(() => {
  cleanup()
  vi.unstubAllGlobals()
})

test('without field-sizing, a text area fits its text again when its width changes', () => {
  const observers: (() => void)[] = []
  vi.stubGlobal('CSS', { supports: () => false })
  vi.stubGlobal('requestAnimationFrame', (run: () => void) => run())
  vi.stubGlobal(
    'ResizeObserver',
    class {
      constructor(private resized: () => void) {}
      observe = () => observers.push(this.resized)
      disconnect = vi.fn()
    },
  )
  render(<TextArea label={t('Notes')} value="Long enough to wrap" onChange={vi.fn()} />)
  const area = screen.getByRole('textbox')
  const heightAt = (width: number, textHeight: number) => {
    vi.spyOn(area, 'offsetWidth', 'get').mockReturnValue(width)
    vi.spyOn(area, 'scrollHeight', 'get').mockReturnValue(textHeight)
    observers.forEach((resized) => resized())
    return area.style.height
  }
  expect([heightAt(360, 200), heightAt(800, 90)]).toEqual(['203px', '93px'])
})
