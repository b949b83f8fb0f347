import { ExternalLink, House, Menu as MenuIcon } from 'lucide-react'

import { HOME, manualHref } from '~/app/routes'
import { aboutOf, pagePath } from '~/app/rulesets'
import { SessionMenuItem } from '~/features/sessions/SessionControls'
import { t } from '~/i18n'
import { type MenuGroup, usePlugins } from '~/table/game'
import { useIsGm, useTable } from '~/table/live/hooks'
import { openPanel } from '~/table/navigation'
import { Button } from '~/ui/Button'
import { Menu, MenuItem, MenuSeparator } from '~/ui/Menu'

export function TableMenu() {
  const about = aboutOf(useTable().ruleset)
  return (
    <Menu trigger={<Button icon={MenuIcon} label={t('Table menu')} />}>
      <SessionMenuItem />
      <Panels group="play" />
      <Panels group="people" />
      <Panels group="story" />
      <Panels group="setUp" />
      {about?.pages.map((page) => (
        <MenuItem key={page.path} icon={ExternalLink} href={`#${pagePath(about, page.path)}`} target="_blank">
          {page.title()}
        </MenuItem>
      ))}
      <MenuItem icon={ExternalLink} href={manualHref()} target="_blank">
        {t('The manual')}
      </MenuItem>
      <MenuItem icon={House} href={HOME}>
        {t('All my campaigns')}
      </MenuItem>
    </Menu>
  )
}

function Panels({ group }: { group: MenuGroup }) {
  const isGm = useIsGm()
  const listed = usePlugins()
    .extensions.flatMap((extension) => extension.panels ?? [])
    .flatMap(({ id, menu }) => (menu ? [{ id, ...menu }] : []))
    .filter((item) => (item.group ?? 'play') === group && (isGm || !item.gmOnly))
  if (listed.length === 0) return null
  return (
    <>
      {listed.map(({ id, icon, title }) => (
        <MenuItem key={id} icon={icon} onAction={() => openPanel(id)}>
          {title()}
        </MenuItem>
      ))}
      <MenuSeparator />
    </>
  )
}
