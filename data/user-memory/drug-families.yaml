# Model-written, for one example rule. It is far from complete and is not medical advice.
version: 1
families:
  penicillin: [amoxicillin, ampicillin, augmentin, co-amoxiclav, dicloxacillin, flucloxacillin, piperacillin]
  nsaid: [advil, aspirin, diclofenac, ibuprofen, naproxen, nurofen]
  sulfa: [bactrim, co-trimoxazole, sulfadiazine, sulfamethoxazole, sulfonamide, sulpha]
  macrolide: [azithromycin, clarithromycin, erythromycin]
  opioid: [co-codamol, codeine, morphine, oxycodone, tramadol]
  paracetamol: [acetaminophen, tylenol]
