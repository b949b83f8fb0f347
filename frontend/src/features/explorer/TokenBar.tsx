/* eslint-disable no-restricted-syntax -- The explorer is in English only. */
import { setToken, useToken } from './token'
import styles from './TokenBar.module.css'

/** Says whom every tab acts as. */
export function TokenBar() {
  const token = useToken()
  return (
    <div className={styles.bar}>
      <label>
        API token
        <input type="password" autoComplete="off" value={token} onChange={({ target }) => setToken(target.value)} />
      </label>
      <span role="status">
        {token.trim() ? 'Every tab uses this token.' : 'With no token, every tab acts as you, and moves are real.'}
      </span>
    </div>
  )
}
