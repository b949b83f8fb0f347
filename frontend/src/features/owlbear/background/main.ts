import { isInOwlbear, owlbearIsReady, start } from '../start'

if (isInOwlbear) {
  void start()
    .then(() => Promise.all([import('./run'), owlbearIsReady()]))
    .then(([{ run }]) => run())
}
