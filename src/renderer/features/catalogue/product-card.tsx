import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Product } from '@/shared/api/shapes/product';
import { formatRupiah } from '@/shared/domain/money';
import { productPath } from '../../lib/paths';
import { Picture } from '../../ui/picture';
import { Stars } from '../../ui/stars';
import type { Pricing } from './use-pricing';
import classes from './product-card.module.css';

/** Of plain elements: a screen holds dozens of cards, and Mantine's would take most of its drawing time. */
export function ProductCard({ product, pricing }: { product: Product; pricing: Pricing }): ReactNode {
  const before = pricing.priceBeforeSale(product);
  return (
    <Link to={productPath(product)} className={`${classes.card} mantine-focus-auto`}>
      <Picture image={product.images[0]} radius={0} />
      {before !== null && (
        <Badge variant="filled" color="red" pos="absolute" top={8} left={8}>
          Diskon kilat
        </Badge>
      )}
      <div className={classes.facts}>
        <div className={classes.name}>{product.name}</div>
        <div className={classes.prices}>
          <b>{formatRupiah(pricing.unitPrice(product))}</b>
          {before !== null ? (
            <s>{formatRupiah(before)}</s>
          ) : (
            product.unit && <span>{`/${product.unit}`}</span>
          )}
        </div>
        {product.stock === 0 ? (
          <div className={classes.soldOut}>Stok habis</div>
        ) : (
          <div>{pricing.taxLabel(product)}</div>
        )}
        <div className={classes.shop}>{product.merchantName}</div>
        <div className={classes.place}>
          <span>{product.cityName}</span>
          <Stars rating={product.rating} />
        </div>
      </div>
    </Link>
  );
}
