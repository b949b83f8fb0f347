import '~/ui/base.css'

import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'

import { loadCatalogue } from '~/i18n'
import { followTheme } from '~/ui/theme'

import { App } from './app/App'

followTheme()
void loadCatalogue().then(() => {
  createRoot(document.getElementById('root') as HTMLElement).render(
    <StrictMode>
      <App />
    </StrictMode>,
  )
})
