import '~/ui/base.css'

import { start } from '../start'

void start()
  .then(() => import('./render'))
  .then(({ render }) => render())
