// node audit.js URL: the audit of GraphQL over HTTP.
import { auditServer } from 'graphql-http'

const results = await auditServer({ url: process.argv[2] })
console.log(JSON.stringify(results.map(({ name, status, reason }) => ({ name, status, reason }))))
