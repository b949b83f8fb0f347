// @vitest-environment jsdom
import { afterEach, expect, test, vi } from 'vitest'

import { CreateCampaignDocument } from './generated/features/home/home'
import { mutate } from './http'

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

test('a mutation that is pressed again after it got no answer keeps its request id, and the next has its own', async () => {
  vi.useFakeTimers()
  const requestIds = new Set<string>()
  let isAnswered = false
  vi.stubGlobal('fetch', (_url: string, { body }: { body: string }) => {
    requestIds.add(JSON.parse(body).variables.input.requestId)
    const answer = { status: 200, text: () => JSON.stringify({ data: { createCampaign: { errors: [] } } }) }
    return isAnswered ? Promise.resolve(answer) : Promise.reject(new TypeError())
  })
  async function press() {
    const answer = mutate(CreateCampaignDocument, { name: 'Quay', ruleset: 'BEYOND', displayName: 'Gail' })
    await vi.runAllTimersAsync()
    return [(await answer).ok, requestIds.size]
  }
  expect(await press()).toEqual([false, 1])
  isAnswered = true
  expect(await press()).toEqual([true, 1])
  expect(await press()).toEqual([true, 2])
})
