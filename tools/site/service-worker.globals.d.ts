/** Each file of the site, with its hash as subresource integrity writes it. */
declare const FILES: Record<string, string>;
