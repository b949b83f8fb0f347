import { HowToPlay } from '~/features/manual/HowToPlay'

import about from '../about'

const texts = import.meta.glob<string>('./*.md', { query: '?raw', import: 'default', eager: true })

export default function HowToPlayPage() {
  return <HowToPlay game={about.title()} texts={texts} manualPath="players/beyond" credit={about.credit()} />
}
