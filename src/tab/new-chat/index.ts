/* What only a tab that Carryover has opened needs. It is built as a file of its own, which no other loads. */

export { Asking } from './asking';
export { Delivery } from './delivery';
