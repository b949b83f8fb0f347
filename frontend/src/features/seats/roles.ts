import { t } from '~/i18n'

export function roleName(role: string) {
  return { GM: t('GM'), PLAYER: t('Player'), SPECTATOR: t('Spectator') }[role] ?? role
}
