// What Owlbear shows this person: their role, and the open scene's images.
import OBR, { type Image, isImage, type Item } from '@owlbear-rodeo/sdk'
import { create } from 'zustand'

export interface Room {
  /** Their role in Owlbear, which need not be their seat's. */
  isGm: boolean
  hasScene: boolean
  /** The size of a cell of the grid, in the scene's units. */
  cell: number
  images: readonly Image[]
}

export const useRoom = create<Room>(() => ({ isGm: false, hasScene: false, cell: 150, images: [] }))

const setImages = (items: Item[]) => useRoom.setState({ images: items.filter(isImage) })

let sceneChanges = 0

async function readScene(isOpen: boolean) {
  const change = ++sceneChanges
  useRoom.setState({ hasScene: false, images: [] })
  if (!isOpen) return
  try {
    const cell = await OBR.scene.grid.getDpi()
    const items = await OBR.scene.items.getItems()
    if (change === sceneChanges) useRoom.setState({ hasScene: true, cell, images: items.filter(isImage) })
  } catch {
    // Either the scene has closed, or Owlbear was too busy loading it to answer.
    setTimeout(() => change === sceneChanges && readScene(true), 1000)
  }
}

export async function followRoom() {
  OBR.player.onChange(({ role }) => useRoom.setState({ isGm: role === 'GM' }))
  OBR.scene.onReadyChange(readScene)
  OBR.scene.items.onChange(setImages)
  OBR.scene.grid.onChange(({ dpi }) => useRoom.setState({ cell: dpi }))
  await Promise.all([
    OBR.player.getRole().then((role) => useRoom.setState({ isGm: role === 'GM' })),
    OBR.scene.isReady().then((isOpen) => (sceneChanges ? undefined : readScene(isOpen))),
  ])
}
