import { useForm } from '~/table/forms/useForm'

/** `useForm` for the story that goes with one card. With another card, the form starts empty. */
export function useCardForm<Values extends object>(key: string, cardKey: string, blank: Values) {
  const form = useForm(key, { ...blank, cardKey })
  const values: Values = form.values.cardKey === cardKey ? form.values : blank
  const set = (more: Partial<Values>) => form.set({ ...values, ...more, cardKey })
  return { values, set, clear: form.clear }
}
