import { Eraser, Eye, EyeOff, Grid3x3, Pencil, Trash2 } from 'lucide-react'

import { CopyMenuItem } from '~/features/copying/CopyMenuItem'
import { t } from '~/i18n'
import { offers } from '~/table/moves/makeMove'
import { MoveMenuItem } from '~/table/moves/MoveButton'
import { openPanel } from '~/table/navigation'
import { Menu, MenuSeparator } from '~/ui/Menu'

import type { GameMap } from './entities'
import { lookAt, openMap, useLooking } from './looking'
import { TelevisionItems } from './TelevisionItems'

/** What the GM can do with a whole map. */
export function MapMenu({ map }: { map: GameMap }) {
  if (!offers(map, 'describeMap')) return null
  const input = { mapId: map.id }
  const { name } = map
  const erasing = { body: t('They cannot be brought back.'), action: t('Erase'), danger: true }

  async function align() {
    await openMap(map)
    useLooking.setState({ aligningId: map.id })
  }

  return (
    <Menu label={t('Actions for the map {name}', { name })}>
      <MoveMenuItem on={map} move="showMap" input={input} icon={Eye} onDone={() => lookAt(undefined)}>
        {t('Show the table')}
      </MoveMenuItem>
      <MoveMenuItem on={map} move="putMapAway" input={input} icon={EyeOff} description={t('It becomes secret again')}>
        {t('Put away')}
      </MoveMenuItem>
      <MoveMenuItem on={map} move="describeMap" icon={Pencil} onPress={() => openPanel('map', map.id)}>
        {map.background ? t('Name and scene') : t('Name, scene and size')}
      </MoveMenuItem>
      <MoveMenuItem on={map} move="alignGrid" icon={Grid3x3} onPress={align}>
        {t('Grid')}
      </MoveMenuItem>
      <TelevisionItems map={map} />
      <CopyMenuItem id={map.id} name={name} hasCast />
      <MenuSeparator />
      <MoveMenuItem
        on={map}
        move="clearDrawings"
        input={{ ...input, keepOwn: true }}
        icon={Eraser}
        ask={{ title: t('Erase the players’ drawings?'), ...erasing }}
      >
        {t('Erase the players’ drawings')}
      </MoveMenuItem>
      <MoveMenuItem
        on={map}
        move="clearDrawings"
        input={input}
        icon={Eraser}
        ask={{ title: t('Erase every drawing and label?'), ...erasing }}
      >
        {t('Erase all drawings')}
      </MoveMenuItem>
      <MoveMenuItem
        on={map}
        move="deleteMap"
        input={input}
        icon={Trash2}
        danger
        ask={{
          title: t('Delete {name}?', { name }),
          body: t('Its picture, tokens and drawings go for good. The characters stay.'),
          action: t('Delete'),
          danger: true,
        }}
      >
        {t('Delete')}
      </MoveMenuItem>
    </Menu>
  )
}
