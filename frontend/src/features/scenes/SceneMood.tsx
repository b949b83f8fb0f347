import { useSceneInPlay } from '~/table/live/hooks'

import styles from './SceneHeading.module.css'

/** The scene's picture, faint, behind the whole stage. */
export function SceneMood() {
  const url = useSceneInPlay()?.pictureMediumUrl
  return url && <img key={url} className={styles.mood} src={url} alt="" fetchPriority="low" />
}
