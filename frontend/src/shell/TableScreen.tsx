import TablePage from '~/table/TablePage'

import { TableLayout } from './TableLayout'

/** The table as someone with a seat sees it. The embedded view gives the same page another layout. */
export default function TableScreen(props: { campaignId: string; asSeatId?: string }) {
  return <TablePage {...props} Layout={TableLayout} />
}
