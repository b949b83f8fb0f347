// @vitest-environment jsdom
import { fireEvent, render, screen, waitFor } from '@testing-library/react'
import { expect, onTestFinished, test } from 'vitest'

import { t } from '~/i18n'

import { Menu, MenuItem } from './Menu'
import { watchBack } from './useBackToClose'

test('Back closes an open menu, and stays on the page', async () => {
  history.pushState(null, '', '#/table')
  onTestFinished(watchBack())
  render(
    <Menu label={t('Name')}>
      <MenuItem>{t('Rename')}</MenuItem>
    </Menu>,
  )
  fireEvent.click(screen.getByRole('button'))
  expect(screen.getByRole('menuitem').textContent).toContain('Rename')
  history.back()
  await waitFor(() => expect(screen.queryByRole('menu')).toBeNull())
  expect(location.hash).toBe('#/table')
})
