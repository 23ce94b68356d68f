export const MAX_ADDRESS_LABEL = 40;
export const MAX_RECIPIENT = 100;
export const MAX_STREET = 300;
export const MAX_ADDRESSES = 50;
export const LABEL_PROBLEM = 'Label hanya berisi huruf, angka, dan spasi';
export const PHONE_PROBLEM = 'Tulis nomor ponsel, misalnya 0812 3456 7890';

export const isAddressLabel = (text: string): boolean => /^[\p{L}\p{M}\d ]+$/u.test(text);
