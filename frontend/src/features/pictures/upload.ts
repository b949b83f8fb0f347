import { sendFile } from '~/api/sendFile'
import { t } from '~/i18n'
import { whereAmI } from '~/table/live/store'

export interface UploadedPicture {
  id: string
  width: number
  height: number
  url: string
  mediumUrl: string
  smallUrl: string
}

export const PICTURE_TYPES = 'image/png,image/jpeg,image/webp,image/gif,image/avif,image/heic,image/heif,.heic,.heif'

/** Sends a file from this seat. */
export function upload<Data>(path: string, file: Blob, onProgress?: (share: number) => void) {
  return sendFile<Data>(path, whereAmI(), file, onProgress)
}

export function uploadPicture(file: Blob, onProgress?: (share: number) => void) {
  return upload<{ picture: UploadedPicture }>('pictures/', file, onProgress)
}

export function progressInWords(share: number) {
  return share < 1 ? t('Sending… {share, number, percent}', { share }) : t('Preparing the picture…')
}
