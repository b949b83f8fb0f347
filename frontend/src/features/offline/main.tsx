import '~/ui/base.css'

import { createRoot } from 'react-dom/client'

import { loadLanguage } from '~/ui/language'
import { followTheme } from '~/ui/theme'

import { OfflinePage } from './OfflinePage'

followTheme()
// The service worker answers with this page at the app's own address, so reloading leads back to the app.
addEventListener('online', () => location.reload())

void loadLanguage().then(() => createRoot(document.getElementById('root') as HTMLElement).render(<OfflinePage />))
