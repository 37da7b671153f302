// Generated from src/xpqc/codegen/kernels/mlkem_constants.py by `python -m xpqc.codegen`. Do not edit.
#ifndef XPQC_PORTABLE_MLKEM_CONSTANTS_H
#define XPQC_PORTABLE_MLKEM_CONSTANTS_H

#include <stdint.h>

#define MLKEM_Q_INVERSE 1806234369U
#define MLKEM_ONE_FACTOR 1290168U
#define MLKEM_R_FACTOR 2549370796U
#define MLKEM_R_OVER_128_FACTOR 2435836064U

static const uint32_t zeta_factors[128] = {
    0x0013afb8, 0x84f5c5b6, 0xc666e465, 0xfcec8b58, 0xcb2b72d0, 0x30726d5b, 0x91e11612, 0x41360f89,
    0x51aaf2da, 0x93922fd5, 0x0ed77946, 0x3d4a0dff, 0xd63e49fb, 0xfab1a391, 0x2bc18ea7, 0x864470e4,
    0x16c32c11, 0xbc2c9a1c, 0x66f8144e, 0x71811d74, 0xea3cc040, 0x044e701f, 0xac4184cf, 0x6681f601,
    0x6da8cba2, 0xa1074e36, 0x2924384b, 0xdda02ec2, 0xb805896c, 0xdd651f9c, 0x97ccf03d, 0x3f228731,
    0x16395e0d, 0x19743224, 0xfa27d58e, 0x87094e0e, 0x5c0c9c92, 0xb12d72a9, 0xaf19ea51, 0x9e078945,
    0x31fc27af, 0x9807ff63, 0xc13fe765, 0x3099ccc9, 0xdc518394, 0x0289a6a5, 0x658209b1, 0x934370f8,
    0xb254be68, 0x6e59f915, 0x3e0eeb29, 0x22c23fd4, 0x6e95083b, 0xdc8c92ba, 0x75f6ed02, 0xb8b6b6df,
    0xcb8de165, 0xc93f49e7, 0x71e38c09, 0x31d4c840, 0xbe402274, 0xef28ae1a, 0x5e5b3410, 0x45fa9df4,
    0x014eab2e, 0xd4522112, 0x2cd52aae, 0xcbb540d4, 0x7de29fcd, 0x379942fb, 0xaff27732, 0x54970814,
    0x6c5a2074, 0xccb52d24, 0xfc4f0d9d, 0x11eaedee, 0x3a22e9a0, 0xa5cbdca1, 0xe7da790b, 0xea8b7f1e,
    0x82f5ed16, 0x7ef63bd5, 0xd6795921, 0x8992f4b3, 0x8e08c440, 0x4935720b, 0x7059d1b5, 0xcea1560e,
    0x483585bb, 0xb17c3187, 0xbb67bcf2, 0xb7a31ad7, 0x385e2025, 0xb3b7194d, 0x149bf401, 0x314afa3c,
    0x79cf3ed4, 0xb0b7545c, 0x9ca52e5f, 0xf79e2ee9, 0x1cd665aa, 0xc4049d2f, 0xa0b88f58, 0x7e801d88,
    0x51bea292, 0x1887f58b, 0xd53e5dab, 0x3a369957, 0xa169bccb, 0x2b2410ec, 0xbda2a4b9, 0xc77a806d,
    0xd7a0a4e0, 0x53f98a58, 0x1efd9db9, 0x4ee63d0f, 0x57e58be2, 0xa555be54, 0xd565bd19, 0x442224c3,
    0x846bf7b2, 0x5d33e851, 0x901c4c98, 0x4f214c36, 0xa24249ac, 0xe1b38fba, 0x440e750b, 0xa5a47d32,
};

// gamma·R mod q, for the modulus X² - gamma of each pair of coefficients.
static const uint16_t gammas_times_r[128] = {
    302, 3027, 2834, 495, 174, 3155, 1236, 2093, 2253, 1076, 507, 2822, 306, 3023, 3092, 237, 1140,
    2189, 292, 3037, 1693, 1636, 1006, 2323, 2464, 865, 2465, 864, 2059, 1270, 1310, 2019, 2838,
    491, 3285, 44, 1569, 1760, 2995, 334, 1088, 2241, 267, 3062, 693, 2636, 3086, 243, 1211, 2118,
    3207, 122, 1778, 1551, 1495, 1834, 293, 3036, 589, 2740, 257, 3072, 1596, 1733, 724, 2605, 92,
    3237, 351, 2978, 1001, 2328, 1962, 1367, 47, 3282, 1880, 1449, 1416, 1913, 3218, 111, 1163,
    2166, 3243, 86, 1111, 2218, 3019, 310, 3308, 21, 2489, 840, 2413, 916, 1248, 2081, 600, 2729,
    697, 2632, 15, 3314, 1506, 1823, 596, 2733, 537, 2792, 3011, 318, 434, 2895, 1361, 1968, 1176,
    2153, 2614, 715, 1452, 1877, 442, 2887, 1035, 2294, 1842, 1487,
};

#endif
