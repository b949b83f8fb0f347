import OBR, { type Theme } from '@owlbear-rodeo/sdk'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'

import { followReleases } from '~/app/releases'
import { Confirmations } from '~/ui/confirm'
import { Contained } from '~/ui/Contained'
import { followTheme, useTheme } from '~/ui/theme'
import { Toasts } from '~/ui/toast'

import { followConnection } from '../connection'
import { followRoom } from '../room'
import { isInOwlbear, owlbearIsReady } from '../start'
import { OutsideOwlbear } from './ConnectPage'
import { Popover } from './Popover'

async function followOwlbear() {
  await owlbearIsReady()
  const takeTheme = ({ mode }: Theme) => useTheme.setState(mode === 'DARK' ? 'dark' : 'light', true)
  OBR.theme.onChange(takeTheme)
  await Promise.all([OBR.theme.getTheme().then(takeTheme), followRoom()])
}

export function render() {
  followTheme()
  followReleases()
  if (isInOwlbear) {
    followConnection()
    void followOwlbear()
  }
  createRoot(document.getElementById('root') as HTMLElement).render(
    <StrictMode>
      <Contained>{isInOwlbear ? <Popover /> : <OutsideOwlbear />}</Contained>
      <Confirmations />
      <Toasts />
    </StrictMode>,
  )
}
