import '~/ui/base.css'

import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'

import { noticeWaking } from '~/api/line'
import { prepareForOffline } from '~/features/offline/install'
import { loadLanguage } from '~/ui/language'
import { adoptReleasedWork } from '~/table/moves/released'
import { startSending } from '~/table/moves/sending'
import { followTheme } from '~/ui/theme'

import { followReleases } from './app/releases'
import { App } from './shell/App'

followTheme()
noticeWaking()
followReleases()
prepareForOffline()
void loadLanguage().then(() => {
  void adoptReleasedWork()
  startSending()
  createRoot(document.getElementById('root') as HTMLElement).render(
    <StrictMode>
      <App />
    </StrictMode>,
  )
})
