import { useForm } from '~/table/forms/useForm'

/** `useForm` for the story that goes with one card. With another card, the form starts empty. */
export function useCardForm<Values extends object>(key: string, cardKey: string, blank: Values) {
  const form = useForm(key, { ...blank, cardId: cardKey })
  const values: Values = form.values.cardId === cardKey ? form.values : blank
  const set = (more: Partial<Values>) => form.set({ ...values, ...more, cardId: cardKey })
  return { values, set, clear: form.clear }
}
