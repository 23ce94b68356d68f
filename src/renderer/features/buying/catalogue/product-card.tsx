import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { productPath } from '@/renderer/lib/paths';
import { Picture } from '@/renderer/ui/picture';
import { Stars } from '@/renderer/ui/stars';
import type { Product } from '@/shared/api/shapes/product';
import { isOnSale, NOT_ON_SALE } from '@/shared/domain/buying/product-rules';
import { formatRupiah } from '@/shared/domain/money';
import type { Pricing } from '../use-pricing';
import classes from './product-card.module.css';

/** Of plain elements: a screen holds dozens of cards, and Mantine's would take most of its drawing time. */
export function ProductCard({ product, pricing }: { product: Product; pricing: Pricing }): ReactNode {
  const sale = pricing.saleOf(product);
  return (
    <Link to={productPath(product)} className={`${classes.card} mantine-focus-auto`}>
      <Picture image={product.images[0]} radius={0} />
      {sale && (
        <Badge variant="filled" color="red" pos="absolute" top={8} left={8}>
          {sale.label}
        </Badge>
      )}
      <div className={classes.facts}>
        <div className={classes.name}>{product.name}</div>
        <div className={classes.prices}>
          <b>{formatRupiah(pricing.unitPrice(product))}</b>
          {sale ? <s>{formatRupiah(sale.before)}</s> : product.unit && <span>{`/${product.unit}`}</span>}
        </div>
        {!isOnSale(product.status) || product.stock === 0 ? (
          <div className={classes.soldOut}>{isOnSale(product.status) ? 'Stok habis' : NOT_ON_SALE}</div>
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
