import { rich } from '~/i18n'

export const credit = () =>
  rich('<i>N-Dimensional Tourists</i> is a game by David Teller, published under <licence>CC BY-SA 4.0</licence>.', {
    licence: (name) => (
      <a href="https://creativecommons.org/licenses/by-sa/4.0/" rel="noreferrer">
        {name}
      </a>
    ),
  })
