import { useId } from 'react'

import { t } from '~/i18n'

import { useStandardDeck } from '../cards/faces'
import { SuitLabel, SuitSign } from '../cards/SuitSign'
import type { Suit } from '../cards/words'
import styles from './WhatBeatsWhat.module.css'

// In this order every arrow runs clockwise.
const RING: Suit[] = ['ROCK', 'BLADES', 'SERPENT', 'PAPER', 'UNKNOWN']

function placeOf(suit: Suit) {
  const angle = (RING.indexOf(suit) / RING.length) * 2 * Math.PI
  return { x: 50 + 39 * Math.sin(angle), y: 53 - 39 * Math.cos(angle) }
}

function arrow(from: Suit, to: Suit) {
  const [a, b] = [placeOf(from), placeOf(to)]
  const clear = 13 / Math.hypot(b.x - a.x, b.y - a.y)
  const at = (share: number) => `${a.x + (b.x - a.x) * share} ${a.y + (b.y - a.y) * share}`
  return `M${at(clear)}L${at(1 - clear)}`
}

/** The suits in a ring with an arrow to each that they beat, and the same in words. */
export function WhatBeatsWhat() {
  const rules = useStandardDeck()?.suitRules ?? []
  const id = useId()
  return (
    <div className={styles.rules}>
      <div className={styles.ring} aria-hidden>
        <svg viewBox="0 0 100 100">
          {rules.map(({ suit, beats }) => (
            <g key={suit} data-suit={suit}>
              <marker id={id + suit} viewBox="0 -3 6 6" refX="4.5" markerWidth="4.5" markerHeight="4.5" orient="auto">
                <path d="M0-3l6 3-6 3z" />
              </marker>
              {beats.map((beaten) => (
                <path key={beaten} className={styles.arrow} d={arrow(suit, beaten)} markerEnd={`url(#${id}${suit})`} />
              ))}
            </g>
          ))}
        </svg>
        {RING.map((suit) => (
          <span key={suit} data-suit={suit} style={{ left: `${placeOf(suit).x}%`, top: `${placeOf(suit).y}%` }}>
            <SuitSign suit={suit} decorative />
          </span>
        ))}
      </div>
      <div className={styles.words}>
        <table>
          <tbody>
            {rules.map(({ suit, beats }) => (
              <tr key={suit}>
                <th scope="row">
                  <SuitLabel suit={suit} />
                </th>
                <td className={styles.verb}>{t('beats')}</td>
                {beats.map((beaten) => (
                  <td key={beaten}>
                    <SuitLabel suit={beaten} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <p>
          {t(
            'A Triumph beats every suit card and every lower Triumph. Two cards of one suit do not beat each other, and figures have no order. The Excuse beats nothing and needs no beating.',
          )}
        </p>
      </div>
    </div>
  )
}
