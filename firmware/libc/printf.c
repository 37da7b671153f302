#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

// One conversion: %[flags][width][.precision][length]letter.
typedef struct {
  bool left, zeros, alternate;
  char plus;  // What stands before a signed number that is not negative, or 0.
  int width;
  int precision;  // Negative if there is none.
  int bits;       // Of the argument.
  char letter;
} conversion;

static int read_count(const char **at, va_list *arguments) {
  if (**at == '*') {
    ++*at;
    return va_arg(*arguments, int);
  }
  int count = 0;
  for (; **at >= '0' && **at <= '9'; ++*at) {
    count = 10 * count + **at - '0';
  }
  return count;
}

// Leaves `*at` on the conversion's letter.
static conversion read_conversion(const char **at, va_list *arguments) {
  conversion c = {.precision = -1, .bits = 32};
  for (; **at == '-' || **at == '0' || **at == '#' || **at == '+' || **at == ' '; ++*at) {
    c.left |= **at == '-';
    c.zeros |= **at == '0';
    c.alternate |= **at == '#';
    if (**at == '+' || (**at == ' ' && c.plus == 0)) {
      c.plus = **at;
    }
  }
  c.width = read_count(at, arguments);
  if (c.width < 0) {
    c.left = true;
    c.width = -c.width;
  }
  if (**at == '.') {
    ++*at;
    c.precision = read_count(at, arguments);
  }
  for (; **at == 'h' || **at == 'l' || **at == 'z' || **at == 't' || **at == 'j'; ++*at) {
    if (**at == 'h') {
      c.bits /= 2;
    } else {
      c.bits = **at == 'j' || (*at)[-1] == 'l' ? 64 : 8 * sizeof(long);
    }
  }
  c.letter = **at;
  return c;
}

static int repeat(char c, int count) {
  for (int i = 0; i < count; i++) {
    putchar(c);
  }
  return count > 0 ? count : 0;
}

// The length of `text`, or `len` if that is less and not negative.
static int length_of(const char *text, int len) {
  int found = 0;
  while (found != len && text[found] != '\0') {
    found++;
  }
  return found;
}

static int print_field(const conversion *c, const char *prefix, int zeros, const char *body,
                       int len) {
  const int filled = length_of(prefix, -1) + zeros + len;
  int printed = filled + repeat(' ', c->left ? 0 : c->width - filled);
  for (; *prefix != '\0'; prefix++) {
    putchar(*prefix);
  }
  repeat('0', zeros);
  for (int i = 0; i < len; i++) {
    putchar(body[i]);
  }
  return printed + repeat(' ', c->width - printed);
}

static int print_number(const conversion *c, va_list *arguments) {
  const uint64_t mask = UINT64_MAX >> (64 - c->bits);
  uint64_t value = c->bits == 64 ? va_arg(*arguments, uint64_t) : va_arg(*arguments, unsigned);
  value &= mask;

  const bool is_hex = c->letter == 'x' || c->letter == 'X';
  char prefix[3] = "";
  if (c->letter == 'd' || c->letter == 'i') {
    const bool negative = value > mask / 2;
    prefix[0] = (char)(negative ? '-' : c->plus);
    value = negative ? -value & mask : value;
  } else if (c->alternate && value != 0 && c->letter != 'u') {
    prefix[0] = '0';
    prefix[1] = (char)(is_hex ? c->letter : '\0');
  }

  const unsigned base = is_hex ? 16 : 10 - 2 * (c->letter == 'o');
  const char *alphabet = c->letter == 'X' ? "0123456789ABCDEF" : "0123456789abcdef";
  char digits[22];  // 64 bits in octal.
  int len = 0;
  for (; value != 0; value /= base) {
    digits[sizeof digits - ++len] = alphabet[value % base];
  }

  int least = c->precision;
  if (least < 0) {
    const int room = c->zeros && !c->left ? c->width - length_of(prefix, -1) : 1;
    least = room > 1 ? room : 1;
  }
  return print_field(c, prefix, least > len ? least - len : 0, digits + sizeof digits - len, len);
}

static int print_conversion(conversion c, va_list *arguments) {
  switch (c.letter) {
    case 'c': {
      const char character = (char)va_arg(*arguments, int);
      return print_field(&c, "", 0, &character, 1);
    }
    case 's': {
      const char *text = va_arg(*arguments, const char *);
      return print_field(&c, "", 0, text, length_of(text, c.precision));
    }
    case 'p':
      c.letter = 'x';
      c.alternate = true;
      c.bits = 8 * sizeof(void *);
      return print_number(&c, arguments);
    case 'd':
    case 'i':
    case 'u':
    case 'o':
    case 'x':
    case 'X':
      return print_number(&c, arguments);
    default:
      return repeat(c.letter, 1);
  }
}

int vprintf(const char *format, va_list arguments) {
  va_list rest;
  va_copy(rest, arguments);
  int printed = 0;
  for (const char *at = format; *at != '\0'; at++) {
    if (*at == '%') {
      at++;
      const conversion c = read_conversion(&at, &rest);
      if (c.letter == '\0') {
        break;
      }
      printed += print_conversion(c, &rest);
    } else {
      printed += repeat(*at, 1);
    }
  }
  va_end(rest);
  return printed;
}

int printf(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const int printed = vprintf(format, arguments);
  va_end(arguments);
  return printed;
}

int puts(const char *text) {
  return printf("%s\n", text);
}
