export interface ProviderProps {
  orderId: string;
  /** Where a provider's own page sends the buyer afterwards. */
  returnUrl: string;
  /** The buyer now has the means to pay. Only the provider can tell the shop that they did. */
  onHandedOver: () => void;
}
