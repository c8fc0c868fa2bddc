# Model-written and model-labelled. A request with no study should be asked about.
- say: "acetonitrile dipole, b3lyp"
  study: 'method(functional="B3LYP"); report(dipole("acetonitrile"))'
- say: ["Could you optimise formamide for me?", "nice, and its vibrations as well"]
  before: 'report(relax("formamide"))'
  study: ['report(relax("formamide")); report(frequencies("formamide"))', 'report(relax("formamide")); report(frequencies(relax("formamide")))']
- say: "vert IP furan eV"
  study: 'report(ionisation_energy("furan"), unit="eV")'
- say: ["What's the HOMO-LUMO gap of pyridine?", "PBE always undershoots. Redo with PBE0."]
  before: 'report(gap("pyridine"))'
  study: 'method(functional="PBE0"); report(gap("pyridine"))'
- say: ["I need the lattice parameter of copper.", "use 10x10x10 k-points for that"]
  before: 'report(lattice_constant(crystal("Cu")))'
  study: 'method(kpoints=(10,10,10)); report(lattice_constant(crystal("Cu")))'
- say: ["How much energy does it take to pull ethylene completely apart into atoms?", "in kJ/mol please, I can't think in hartree"]
  before: 'report(atomization_energy("ethylene"))'
  study: 'report(atomization_energy("ethylene"), unit="kJ/mol")'
- say: "ZPE CH3Cl kcal/mol"
  study: 'report(zero_point_energy("CH3Cl"), unit="kcal/mol")'
- say: ["Give me the frontier gap of naphthalene", "ok now the actual UV-vis spectrum, with oscillator strengths"]
  before: 'report(gap("naphthalene"))'
- say: ["dipole moment of SO2", "same for ozone instead"]
  before: 'report(dipole("SO2"))'
  study: 'report(dipole("ozone"))'
- say: ["How strongly are the two waters in \"my dimer.xyz\" held together?", "switch on D3", "and kcal/mol"]
  before: 'method(dispersion="d3"); report(binding_energy(structure("my dimer.xyz")))'
  study: 'method(dispersion="d3"); report(binding_energy(structure("my dimer.xyz")), unit="kcal/mol")'
- say: "dG CO + H2O -> CO2 + H2 @ 650K"
  study: 'report(reaction_gibbs_energy(["CO", "H2O"], ["CO2", "H2"], temperature=650))'
- say: ["Standard entropy of gaseous propane?", "what about at 450 K"]
  before: 'report(entropy("propane"))'
  study: 'report(entropy("propane", temperature=450))'
- say: "mulliken urea"
  study: 'report(atomic_charges("urea"))'
- say: ["Work function of a five-layer Ag(100) slab, please.", "Make it seven layers, five is probably too thin."]
  before: 'report(work_function(surface(crystal("Ag"), (1,0,0), layers=5)))'
  study: 'report(work_function(surface(crystal("Ag"), (1,0,0), layers=7)))'
- say: ["Get me the proton affinity of methylamine", "add dimethylamine and trimethylamine to the table"]
  before: 'report(proton_affinity("methylamine"))'
  study: 'report(proton_affinity(["methylamine", "dimethylamine", "trimethylamine"]))'
- say: "PH3 umbrella flip barrier, kJ/mol"
  study: 'report(inversion_barrier("PH3"), unit="kJ/mol")'
- say: ["total energy of acetone", "tighten it up a bit... actually no, the other way. you know what I mean"]
  before: 'report(energy("acetone"))'
- say: ["Scan the HF bond from 0.85 to 1.05 Å in steps of 0.05 and give me the energies.", "Just tell me where the minimum is, I don't need the curve."]
  before: 'report(energy(set_distance("HF", [0.85, 0.9, 0.95, 1.0, 1.05])))'
  study: 'report(equilibrium_distance(energy(set_distance("HF", [0.85, 0.9, 0.95, 1.0, 1.05]))))'
- say: ["I'd like a cube of thiophene's HOMO to put on a slide", "LUMO too"]
  before: 'report(orbital_cube("thiophene", orbital="HOMO"))'
  study: 'report(orbital_cube("thiophene", orbital=["HOMO", "LUMO"]))'
- say: "EA of CN radical, adiabatic"
  study: 'report(electron_affinity("CN", relax=True))'
- say: ["Run 200 fs of dynamics on methanol at 300 K", "hotter: 600"]
  before: 'report(molecular_dynamics("methanol", temperature=300, duration=200))'
  study: 'report(molecular_dynamics("methanol", temperature=600, duration=200))'
- say: "CCSD(T)/CBS N2 energy"
- say: "polarisabilty CS2"
  study: 'report(polarizability("CS2"))'
- say: ["What's the solvation energy of acetamide in water?", "and if the solvent's ethanol?"]
  before: 'method(solvent="water"); report(solvation_energy("acetamide"))'
  study: ['method(solvent="ethanol"); report(solvation_energy("acetamide"))', 'report(solvation_energy("acetamide", solvent="ethanol"))']
- say: "Cu(111) surf. energy, 6 layers"
  study: 'report(surface_energy(crystal("Cu"), miller=(1,1,1), layers=6))'
- say: ["vertical ionisation energy of ammonia", "let the cation relax, I want the adiabatic one"]
  before: 'report(ionisation_energy("ammonia"))'
  study: 'report(ionisation_energy("ammonia", relax=True))'
- say: ["Hydration energy of phenol with the implicit model", "now in DMSO"]
  before: 'method(solvent="water"); report(solvation_energy("phenol"))'
- say: "dHf gas phase ethylene oxide"
  study: 'report(formation_enthalpy("ethylene oxide"))'
- say: ["Simulate the infrared spectrum of acetic acid.", "Peaks are too sharp next to my measured one, broaden to 30 cm-1."]
  before: 'report(ir_spectrum("acetic acid"))'
  study: 'report(ir_spectrum("acetic acid", line_width=30))'
- say: "rank n-pentane conformers"
  study: 'report(conformer_ranking("pentane"))'
- say: ["band gap of GaAs", "sorry, I meant GaP"]
  before: 'report(band_gap(crystal("GaAs")))'
  study: 'report(band_gap(crystal("GaP")))'
- say: ["Harmonic frequencies of methane please", "now fully deuterated"]
  before: 'report(frequencies("methane"))'
  study: 'report(frequencies(set_isotope("methane", "D", every=True)))'
- say: ["How hard is it to twist hydrogen peroxide around the O-O bond? I want the barrier.", "rigid rotor is enough, don't reoptimise at each angle"]
  before: 'report(rotation_barrier("H2O2", elements="O-O"))'
  study: ['report(rotation_barrier("H2O2", elements="O-O", relax=False))', 'report(rotation_barrier("H2O2", relax=False))']
- say: "ESP cube, chlorobenzene"
  study: 'report(potential_cube("chlorobenzene"))'
- say: "neb CH3NC -> CH3CN"
  study: ['report(neb("CH3NC", "CH3CN"))', 'report(neb("methyl isocyanide", "acetonitrile"))']
- say: ["Reaction energy for hydrogenating acetylene to ethylene", "I actually need the enthalpy, not the bare electronic number"]
  before: 'report(reaction_energy(["acetylene", "H2"], ["ethylene"]))'
  study: 'report(reaction_enthalpy(["acetylene", "H2"], ["ethylene"]))'
- say: "raman CCl4"
- say: ["What does it cost to make a vacancy in a 2x2x2 copper supercell?", "try silver"]
  before: 'report(vacancy_energy(supercell(crystal("Cu"), (2,2,2))))'
  study: 'report(vacancy_energy(supercell(crystal("Ag"), (2,2,2))))'
- say: "DOS MgO bulk"
  study: 'report(density_of_states(crystal("MgO")))'
- say: ["Where's the HOMO of aniline?", "in eV", "and give me the LUMO also, same units"]
  before: 'report(homo("aniline"), unit="eV")'
  study: ['report(homo("aniline"), unit="eV"); report(lumo("aniline"), unit="eV")', 'report(single_point("aniline", properties=("homo", "lumo")), unit="eV")']
- say: "HCOOH gas-phase acidity kJ/mol"
  study: 'report(gas_phase_acidity("HCOOH"), unit="kJ/mol")'
- say: ["Relax the structure in data/slab.xyz", "keep all the magnesiums frozen while you do"]
  before: 'report(relax(structure("data/slab.xyz")))'
  study: 'report(relax(fix_atoms(structure("data/slab.xyz"), element="Mg")))'
- say: "E(CO) vs hgrid .5 .45 .4 .35"
  study: 'method(hgrid=[0.5, 0.45, 0.4, 0.35]); report(energy("CO"))'
- say: ["band gap of silicon", "can you do it with HSE06"]
  before: 'report(band_gap(crystal("Si")))'
- say: "C-Cl bond enthalpy in chloroethane"
  study: 'report(bond_dissociation_enthalpy("chloroethane", elements="C-Cl"))'
- say: ["Dipoles of CH3F, CH3Cl and CH3Br", "sort them, biggest first"]
  before: 'report(dipole(["CH3F", "CH3Cl", "CH3Br"]))'
  study: 'report(ranked(dipole(["CH3F", "CH3Cl", "CH3Br"]), descending=True))'
- say: "smiles CC(=O)OC -> dipole"
  study: 'report(dipole(smiles("CC(=O)OC")))'
- say: ["Adsorption energy of CO sitting atop on Pt(111), 2x2 cell with 3 layers", "compare with the bridge site"]
  before: 'report(adsorption_energy(surface(crystal("Pt"), (1,1,1), (2,2,3)), "CO", site="top"))'
  study: 'report(adsorption_energy(surface(crystal("Pt"), (1,1,1), (2,2,3)), "CO", site=["top", "bridge"]))'
- say: ["Compute the polarizability of benzene with B3LYP.", "Too slow for today, go back to plain PBE."]
  before: 'method(functional="B3LYP"); report(polarizability("benzene"))'
  study: ['method(functional="PBE"); report(polarizability("benzene"))', 'report(polarizability("benzene"))']
- say: "pyrrole, pbe0"
- say: ["free energy change for N2 + 3 H2 -> 2 NH3 at 700 K", "and under 150 bar"]
  before: 'report(reaction_gibbs_energy(["N2", "H2"], ["NH3"], temperature=700))'
  study: 'report(reaction_gibbs_energy(["N2", "H2"], ["NH3"], temperature=700, pressure="150 bar"))'
- say: ["Partial charges on glycine, please.", "optimise it first though"]
  before: 'report(atomic_charges("glycine"))'
  study: 'report(atomic_charges(relax("glycine")))'
- say: "KS eigenvalues N2, eV"
  study: 'report(orbital_energies("N2"), unit="eV")'
- say: ["I want the dipoles of methanol and of ethanol", "now the frequencies for that one"]
  before: 'report(dipole(["methanol", "ethanol"]))'
- say: "vc-relax hcp Zn"
  study: ['report(relax_cell(crystal("Zn")))', 'report(relax_cell(crystal("Zn", lattice="hcp")))']
- say: ["Single point energy on O2", "force it to be a singlet"]
  before: 'report(energy("O2"))'
  study: ['report(energy(molecule("O2", multiplicity=1)))', 'report(energy(set_state("O2", multiplicity=1)))']
- say: "mayer BOs butadiene, atom by atom"
  study: 'report(bond_orders("butadiene", by="atom"))'
- say: ["Stack two benzenes 3.8 Å apart and tell me the interaction energy", "oops, forgot dispersion. add it"]
  before: 'report(binding_energy(dimer("benzene", distance=3.8)))'
  study: 'method(dispersion="d3"); report(binding_energy(dimer("benzene", distance=3.8)))'
- say: "bond lengths in water.xyz, no calc"
  study: ['report(measure(structure("water.xyz"), measures="distances"))', 'report(geometry(structure("water.xyz")))', 'report(measure(structure("water.xyz")))']
- say: ["Equation of state for LiF", "only the bulk modulus, thanks"]
  before: 'report(equation_of_state(crystal("LiF")))'
  study: 'report(pick(equation_of_state(crystal("LiF")), "bulk modulus"))'
- say: "triplet H atom energy"
- say: ["What's the heat of combustion of methanol, everything in the gas phase?", "kcal/mol"]
  before: 'report(reaction_enthalpy(["methanol", "O2"], ["CO2", "water"]))'
  study: 'report(reaction_enthalpy(["methanol", "O2"], ["CO2", "water"]), unit="kcal/mol")'
- say: "H2S bend scan 85,90,95,100 deg, energies"
  study: 'report(energy(set_angle("H2S", [85, 90, 95, 100])))'
- say: ["electron affinity of the chlorine atom", "F and Br too"]
  before: 'report(electron_affinity("Cl"))'
  study: ['report(electron_affinity(["Cl", "F", "Br"]))', 'report(electron_affinity(["F", "Cl", "Br"]))']
- say: "P on Si site, 2x2x2 Si supercell, formation energy"
  study: 'report(substitution_energy(supercell(crystal("Si"), (2,2,2)), "P"))'
- say: ["Give me the normal modes of CO2", "and what's its boiling point at 10 bar?"]
  before: 'report(frequencies("CO2"))'
- say: "D0 of HCl"
  study: ['report(atomization_enthalpy("HCl", temperature=0))', 'report(bond_dissociation_enthalpy("HCl", temperature=0))']
- say: ["energy of water.xyz with a grid spacing of 0.4", "0.3 now", "and crmult 7"]
  before: 'method(hgrid=0.3); report(energy(structure("water.xyz")))'
  study: 'method(hgrid=0.3, crmult=7); report(energy(structure("water.xyz")))'
- say: "IR intensitys formaldehyde"
  study: 'report(ir_intensities("formaldehyde"))'
- say: ["Can I get the dipole of nitromethane in implicit water?", "take the solvent away again, I want the gas-phase value"]
  before: 'method(solvent="water"); report(dipole("nitromethane"))'
  study: 'report(dipole("nitromethane"))'
- say: "dS for 2 NO + O2 = 2 NO2"
  study: 'report(reaction_entropy(["NO", "O2"], ["NO2"]))'
- say: ["Which conformers does 1-propanol have, and how populated are they?", "populations at 200 K instead"]
  before: 'report(conformer_ranking("1-propanol"))'
  study: 'report(conformer_ranking("1-propanol", temperature=200))'
- say: "purity of each monomer in \"my dimer.xyz\""
  study: 'report(fragment_purity(structure("my dimer.xyz")))'
- say: ["Surface energy of gold (111)", "plus (100) and (110)"]
  before: 'report(surface_energy(crystal("Au"), miller=(1,1,1)))'
  study: 'report(surface_energy(crystal("Au"), miller=[(1,1,1), (1,0,0), (1,1,0)]))'
- say: "phonon dispersion Si"
- say: ["I need the zero-point energy of ethane", "and its entropy while you've got the Hessian"]
  before: 'report(zero_point_energy("ethane"))'
  study: 'report(zero_point_energy("ethane")); report(entropy("ethane"))'
- say: "LUMO benzoquinone eV"
  study: 'report(lumo("benzoquinone"), unit="eV")'
- say: ["optimise hydrazine", "with BLYP", "hmm, make that B3LYP"]
  before: 'method(functional="BLYP"); report(relax("hydrazine"))'
  study: 'method(functional="B3LYP"); report(relax("hydrazine"))'
- say: ["Atomisation energy of CO2 in eV", "repeat it with a different functional"]
  before: 'report(atomization_energy("CO2"), unit="eV")'
- say: "MD NH3 500K 400 steps"
  study: 'report(molecular_dynamics("NH3", temperature=500, steps=400))'
- say: ["How much charge sits on each molecule of the dimer in \"my dimer.xyz\"?", "break it down per atom instead"]
  before: 'report(fragment_charges(structure("my dimer.xyz")))'
  study: ['report(atomic_charges(structure("my dimer.xyz")))', 'report(fragment_charges(structure("my dimer.xyz"), by="atom"))']
- say: "most polar of acetone / DMSO / THF?"
  study: ['report(highest(dipole(["acetone", "DMSO", "THF"])))', 'report(ranked(dipole(["acetone", "DMSO", "THF"]), descending=True))']
- say: ["Total energy of bulk aluminium on a 4x4x4 mesh", "do 6x6x6 and 8x8x8 as well so I can see the trend"]
  before: 'method(kpoints=(4,4,4)); report(energy(crystal("Al")))'
  study: 'method(kpoints=[(4,4,4), (6,6,6), (8,8,8)]); report(energy(crystal("Al")))'
- say: "De F2, eV"
  study: ['report(bond_dissociation_energy("F2"), unit="eV")', 'report(atomization_energy("F2"), unit="eV")']
- say: ["What's the barrier for ammonia to turn inside out?", "how does NF3 compare? show both"]
  before: 'report(inversion_barrier("ammonia"))'
  study: 'report(inversion_barrier(["ammonia", "NF3"]))'
- say: "M06-2X opt caffeine"
- say: ["Enthalpy of formation of ethanol vapour", "Gibbs rather than enthalpy, sorry"]
  before: 'report(formation_enthalpy("ethanol"))'
  study: 'report(formation_gibbs_energy("ethanol"))'
- say: "Si gap at -2,0,+2 % strain"
  study: 'report(band_gap(strained(crystal("Si"), strain=[-2, 0, 2])))'
- say: ["Write out the electron density of the methyl radical as a cube", "I meant the spin density, not the total"]
  before: 'report(density_cube("methyl radical"))'
  study: 'report(density_cube("methyl radical", spin_density=True))'
- say: "G of CO2, 400 K 5 atm"
  study: 'report(gibbs_energy("CO2", temperature=400, pressure="5 atm"))'
- say: ["Get the relaxed geometry of formaldehyde", "now do that in the first excited singlet state"]
  before: 'report(relax("formaldehyde"))'
- say: "butane CCCC torsion 0 60 120 180, single pts"
  study: ['report(energy(set_dihedral("butane", [0, 60, 120, 180], elements="C-C-C-C")))', 'report(energy(set_dihedral("butane", [0, 60, 120, 180])))']
- say: ["Elastic band from HNC to HCN, please", "use 9 images"]
  before: 'report(neb("HNC", "HCN"))'
  study: 'report(neb("HNC", "HCN", images=9))'
- say: "workfn Cu(110)"
  study: 'report(work_function(surface(crystal("Cu"), (1,1,0))))'
- say: ["gaps of benzene, naphthalene and anthracene", "only list the ones under 3 eV"]
  before: 'report(gap(["benzene", "naphthalene", "anthracene"]))'
  study: 'report(within(gap(["benzene", "naphthalene", "anthracene"]), below="3 eV"))'
- say: "PA pyridine kcal/mol"
  study: 'report(proton_affinity("pyridine"), unit="kcal/mol")'
- say: ["Optimise the cell of magnesium oxide", "squeeze it: 20 GPa"]
  before: 'report(relax_cell(crystal("MgO")))'
  study: 'report(relax_cell(crystal("MgO"), external_pressure="20 GPa"))'
- say: "binding energy?"
- say: ["How strong is the O-H bond of methanol? Electronic De only.", "and the C-O one instead"]
  before: 'report(bond_dissociation_energy("methanol", elements="O-H"))'
  study: 'report(bond_dissociation_energy("methanol", elements="C-O"))'
- say: "DCl stretch freq"
  study: ['report(frequencies(set_isotope("HCl", "D")))', 'report(frequencies(set_isotope("HCl", "D", every=True)))']
- say: ["Plot the density of states for nickel", "smear it by 0.2 eV"]
  before: 'report(density_of_states(crystal("Ni")))'
  study: ['report(density_of_states(crystal("Ni"), broadening=0.2))', 'report(density_of_states(crystal("Ni"), broadening="0.2 eV"))']
- say: "imidazole sp: dipole + gap"
  study: ['report(single_point("imidazole", properties=("dipole", "gap")))', 'report(dipole("imidazole")); report(gap("imidazole"))']
- say: ["Lattice constant of germanium with LDA", "keep it LDA only, but make it a hybrid calculation"]
  before: 'method(functional="LDA"); report(lattice_constant(crystal("Ge")))'
- say: "converge hgrid for CH4 energy to 1 mHa, try 0.55 0.45 0.35 0.3"
  study: 'report(converge(energy("CH4", hgrid=[0.55, 0.45, 0.35, 0.3]), tolerance="1 mHa"))'
- say: ["Show me the forces on the atoms in data/slab.xyz", "those are big. forget the forces, just minimise it"]
  before: 'report(forces(structure("data/slab.xyz")))'
  study: 'report(relax(structure("data/slab.xyz")))'
- say: "solv. energy toluene in mesitylene"
  study: ['method(solvent="mesitylene"); report(solvation_energy("toluene"))', 'report(solvation_energy("toluene", solvent="mesitylene"))']
- say: ["What's the heat capacity of SF6?", "tabulate from 200 to 600 K every 100"]
  before: 'report(heat_capacity("SF6"))'
  study: 'report(heat_capacity("SF6", temperature=[200, 300, 400, 500, 600]))'
- say: "deprotonate phenol, relax"
  study: 'report(relax(deprotonate("phenol")))'
- say: ["ionization potential of argon in eV", "how far off is that from the measured 15.76 eV? just give the difference"]
  before: 'report(ionisation_energy("Ar"), unit="eV")'
  study: ['report(ionisation_energy("Ar") - quantity(15.76, "eV"), unit="eV")', 'report(ionisation_energy("Ar") - quantity(15.76, "eV"))']
- say: ["Dipole of carbon monoxide, please", "can you tabulate it for LDA, PBE and PBE0?"]
  before: 'report(dipole("CO"))'
  study: 'method(functional=["LDA", "PBE", "PBE0"]); report(dipole("CO"))'
- say: "methanol Me rotor barrier kcal/mol"
  study: ['report(rotation_barrier("methanol"), unit="kcal/mol")', 'report(rotation_barrier("methanol", elements="C-O"), unit="kcal/mol")']
- say: ["Relax acetone for me", "stick a proton on the oxygen and relax that instead"]
  before: 'report(relax("acetone"))'
  study: 'report(relax(protonate("acetone", element="O")))'
- say: "GW gap ZnO"
- say: ["How far apart are the triplet and singlet of NH?", "eV, and use PBE0"]
  before: 'report(spin_gap("NH"))'
  study: ['method(functional="PBE0"); report(spin_gap("NH"), unit="eV")', 'method(functional="PBE0"); report(spin_gap("NH", multiplicities=(3,1)), unit="eV")']
- say: "Ar2 binding curve 3.4 3.7 4.0 4.3 A, +D3"
  study: 'method(dispersion="d3"); report(binding_energy(dimer("Ar", distance=[3.4, 3.7, 4.0, 4.3])))'
- say: ["Draw me the band structure of diamond.", "what's the gap value? add that"]
  before: 'report(band_structure(crystal("diamond")))'
  study: 'report(band_structure(crystal("diamond"))); report(band_gap(crystal("diamond")))'
- say: "TAE SiH4 kcal/mol revPBE"
  study: 'method(functional="revPBE"); report(atomization_energy("SiH4"), unit="kcal/mol")'
- say: ["Gas-phase acidity of acetic acid", "great, now its pKa in acetonitrile"]
  before: 'report(gas_phase_acidity("acetic acid"))'
- say: "lower in E after opt: acetaldehyde or vinyl alcohol"
  study: ['report(lowest(energy(relax(["acetaldehyde", "vinyl alcohol"]))))', 'report(ranked(energy(relax(["acetaldehyde", "vinyl alcohol"]))))']
- say: ["Put an O atom in the hollow site of Cu(100), 2x2 and four layers, and get the adsorption energy", "freeze the bottom two layers"]
  before: 'report(adsorption_energy(surface(crystal("Cu"), (1,0,0), (2,2,4)), "O", site="hollow"))'
  study: 'report(adsorption_energy(surface(crystal("Cu"), (1,0,0), (2,2,4), fixed_layers=2), "O", site="hollow"))'
- say: "S298 cyclopropane"
  study: ['report(entropy("cyclopropane"))', 'report(entropy("cyclopropane", temperature=298))']
- say: ["homo and lumo energies of pyrazine", "drop the lumo"]
  before: 'report(homo("pyrazine")); report(lumo("pyrazine"))'
  study: 'report(homo("pyrazine"))'
- say: "BM fit Ag, a = 4.0 4.05 4.1 4.15 4.2"
  study: ['report(birch_murnaghan(energy(crystal("Ag", a=[4.0, 4.05, 4.1, 4.15, 4.2]))))', 'report(equation_of_state(crystal("Ag"), lattice_constants=[4.0, 4.05, 4.1, 4.15, 4.2]))']
- say: ["What's the energy of the molecule in water.xyz?", "knock one electron out and give me that energy"]
  before: 'report(energy(structure("water.xyz")))'
  study: ['report(energy(set_state(structure("water.xyz"), charge=1)))', 'report(energy(structure("water.xyz", charge=1)))']
- say: "dipole of C3H6O, the usual isomer from my list"
- say: ["Reaction enthalpy for ethylene plus water going to ethanol", "add the entropy change", "and the free energy"]
  before: 'report(reaction_enthalpy(["ethylene", "water"], ["ethanol"])); report(reaction_entropy(["ethylene", "water"], ["ethanol"]))'
  study: 'report(reaction_enthalpy(["ethylene", "water"], ["ethanol"])); report(reaction_entropy(["ethylene", "water"], ["ethanol"])); report(reaction_gibbs_energy(["ethylene", "water"], ["ethanol"]))'
- say: "HOMO-1 cube ethylene"
  study: 'report(orbital_cube("ethylene", orbital="HOMO-1"))'
- say: ["short MD on water.xyz, 350 K, 300 steps", "set the time step to 0.25 fs"]
  before: 'report(molecular_dynamics(structure("water.xyz"), temperature=350, steps=300))'
  study: 'report(molecular_dynamics(structure("water.xyz"), temperature=350, steps=300, timestep=0.25))'
- say: "dGf NO 1500K"
  study: 'report(formation_gibbs_energy("NO", temperature=1500))'
- say: ["Entropy of nitrogen gas at 300 K and 1 bar", "make it 5"]
  before: 'report(entropy("N2", temperature=300, pressure="1 bar"))'
- say: "hartree-fock energy Ne atom"
  study: 'method(functional="HF"); report(energy("Ne"))'
- say: ["Compute the dipole of OCC=O (that's a SMILES)", "wrong string, it should be OCCO"]
  before: 'report(dipole(smiles("OCC=O")))'
  study: 'report(dipole(smiles("OCCO")))'
- say: "r_e LiH from scan 1.5-1.7 step .05"
  study: 'report(equilibrium_distance(energy(set_distance("LiH", [1.5, 1.55, 1.6, 1.65, 1.7]))))'
- say: ["Polarizabilities of He, Ne, Ar and Kr", "leave out helium"]
  before: 'report(polarizability(["He", "Ne", "Ar", "Kr"]))'
  study: 'report(polarizability(["Ne", "Ar", "Kr"]))'
- say: "data/slab.xyz density -> cube"
  study: 'report(density_cube(structure("data/slab.xyz")))'
- say: ["energy of silicon at a = 5.40 Å", "and at 5.45 and 5.50, all in one table"]
  before: 'report(energy(crystal("Si", a=5.40)))'
  study: ['report(energy(crystal("Si", a=[5.40, 5.45, 5.50])))', 'report(energy(set_lattice_constant(crystal("Si"), [5.40, 5.45, 5.50])))']
- say: "viscosity glycerol 298K"
- say: ["I'd like the C-H bond dissociation enthalpy of methane in kcal/mol.", "At 1000 K, since it's for a pyrolysis model."]
  before: 'report(bond_dissociation_enthalpy("methane", elements="C-H"), unit="kcal/mol")'
  study: 'report(bond_dissociation_enthalpy("methane", elements="C-H", temperature=1000), unit="kcal/mol")'
- say: "rel. energies N2 > N2H2 > N2H4, H2 as reference"
  study: 'report(energy_profile(["N2", "N2H2", "N2H4"], references=["H2"]))'
- say: ["Are the two molecules in \"my dimer.xyz\" clean fragments? Give me the purity values.", "bond order between them too"]
  before: 'report(fragment_purity(structure("my dimer.xyz")))'
  study: 'report(fragment_purity(structure("my dimer.xyz"))); report(bond_orders(structure("my dimer.xyz")))'
- say: "BF3 vibs"
  study: 'report(frequencies("BF3"))'
- say: ["Mulliken charges of acetonitrile", "I'd prefer Bader ones"]
  before: 'report(atomic_charges("acetonitrile"))'
- say: "LiCl rocksalt gap, 6x6x6 k"
  study: ['method(kpoints=(6,6,6)); report(band_gap(crystal("LiCl")))', 'method(kpoints=(6,6,6)); report(band_gap(crystal("LiCl", lattice="rocksalt")))']
- say: ["How much does it cost to swap one atom for Zn in a 2x2x2 Cu supercell?", "Ni as the dopant now"]
  before: 'report(substitution_energy(supercell(crystal("Cu"), (2,2,2)), "Zn"))'
  study: 'report(substitution_energy(supercell(crystal("Cu"), (2,2,2)), "Ni"))'
- say: "pull an H off silane, energy of what's left"
  study: 'report(energy(remove_atom("silane", element="H")))'
- say: ["Frequencies of phosphine", "how bright is each band in the IR? give me that instead"]
  before: 'report(frequencies("phosphine"))'
  study: 'report(ir_intensities("phosphine"))'
- say: "enthalpy of steam at 400, 600, 800 K"
  study: 'report(enthalpy("water", temperature=[400, 600, 800]))'
- say: ["electrostatic potential map for dimethyl ether", "on the optimised geometry pls"]
  before: 'report(potential_cube("dimethyl ether"))'
  study: 'report(potential_cube(relax("dimethyl ether")))'
- say: "H on Pd(111) fcc site Eads vs 1/2 H2, 2x2x3"
  study: 'report(adsorption_energy(surface(crystal("Pd"), (1,1,1), (2,2,3)), "H", site="fcc", half_molecule=True))'
- say: ["Could you find the gap of azulene?", "put it in ethanol"]
  before: 'report(gap("azulene"))'
  study: 'method(solvent="ethanol"); report(gap("azulene"))'
- say: "opt+freq HNCO"
  study: ['report(relax("HNCO")); report(frequencies("HNCO"))', 'report(frequencies(relax("HNCO")))', 'report(frequencies("HNCO"))']
- say: ["Lattice constant of sodium", "potassium next", "and lithium after that, on its own"]
  before: 'report(lattice_constant(crystal("K")))'
  study: 'report(lattice_constant(crystal("Li")))'
- say: "Pt bands w/ SOC"
- say: ["What's the electronic reaction energy of H2 + Cl2 -> 2 HCl?", "do the fluorine analogue"]
  before: 'report(reaction_energy(["H2", "Cl2"], ["HCl"]))'
  study: 'report(reaction_energy(["H2", "F2"], ["HF"]))'
- say: "IE Li Na K"
  study: 'report(ionisation_energy(["Li", "Na", "K"]))'
- say: ["relax ethanol, dimethyl ether and compare their energies", "dipole of whichever is lower, nothing else"]
  before: 'report(energy(relax(["ethanol", "dimethyl ether"])))'
  study: 'report(dipole(lowest(energy(relax(["ethanol", "dimethyl ether"])))))'
- say: "frag 2 interactions w/ the rest, \"my dimer.xyz\""
  study: 'report(fragment_interactions(structure("my dimer.xyz"), target=2))'
- say: ["band structure of copper", "from that, get me the electrical conductivity at room temperature"]
  before: 'report(band_structure(crystal("Cu")))'
- say: "atomisation free energy O2 4000 K"
  study: 'report(atomization_gibbs_energy("O2", temperature=4000))'
- say: ["Zero point energy of water in kJ/mol", "and for heavy water?"]
  before: 'report(zero_point_energy("water"), unit="kJ/mol")'
  study: 'report(zero_point_energy(set_isotope("water", "D", every=True)), unit="kJ/mol")'
- say: "build Au(111) 3x3, 4 layers, 15 A vacuum, just coords"
  study: 'report(surface(crystal("Au"), (1,1,1), (3,3,4), vacuum=15))'
- say: ["List the orbital energies of formaldehyde", "Hartree-Fock ones, I want to check Koopmans"]
  before: 'report(orbital_energies("formaldehyde"))'
  study: 'method(functional="HF"); report(orbital_energies("formaldehyde"))'
- say: "dH combustion propane kJ/mol"
  study: 'report(reaction_enthalpy(["propane", "O2"], ["CO2", "water"]), unit="kJ/mol")'
- say: ["Energy of ammonia with crmult 5", "go through 5, 6, 7, 8 and stop once it changes by less than 0.1 mHa"]
  before: 'method(crmult=5); report(energy("ammonia"))'
  study: 'report(converge(energy("ammonia", crmult=[5, 6, 7, 8]), tolerance="0.1 mHa"))'
- say: "neutral CO2, charge -1, energy"
- say: ["how tightly is the ammonia dimer bound?", "kJ/mol, with Grimme's correction"]
  before: 'report(binding_energy("ammonia dimer"))'
  study: 'method(dispersion="d3"); report(binding_energy("ammonia dimer"), unit="kJ/mol")'
- say: "benzene w/ one H -> F, dipole"
  study: ['report(dipole(substitute("benzene", "F", element="H")))', 'report(dipole("fluorobenzene"))']
- say: ["Work function of Al(111)", "let the slab relax before you take it"]
  before: 'report(work_function(surface(crystal("Al"), (1,1,1))))'
  study: ['report(work_function(surface(crystal("Al"), (1,1,1)), relax=True))', 'report(work_function(relax(surface(crystal("Al"), (1,1,1)))))']
- say: "E for H 0 0 0 / F 0 0 0.93 (angstrom)"
  study: 'report(energy(coordinates("H 0 0 0\nF 0 0 0.93")))'
- say: ["Optimise toluene", "now put a chlorine on the ring"]
  before: 'report(relax("toluene"))'
- say: ["Will SO2 hold on to an extra electron? Vertical affinity please.", "adiabatic now, in eV"]
  before: 'report(electron_affinity("SO2"))'
  study: 'report(electron_affinity("SO2", relax=True), unit="eV")'
- say: "acetone IR spec, fwhm 15"
  study: 'report(ir_spectrum("acetone", line_width=15))'
- say: ["Energy of water at H-O-H angles of 95, 105 and 115 degrees", "dipoles rather than energies"]
  before: 'report(energy(set_angle("water", [95, 105, 115])))'
  study: 'report(dipole(set_angle("water", [95, 105, 115])))'
- say: "2 highest HOMOs of furan, pyrrole, thiophene, benzene"
  study: 'report(best(homo(["furan", "pyrrole", "thiophene", "benzene"]), count=2, descending=True))'
- say: ["Rank the conformers of ethylene glycol", "just the lowest 3"]
  before: 'report(conformer_ranking("ethylene glycol"))'
  study: 'report(conformer_ranking("ethylene glycol", count=3))'
- say: "barrier for the SN2"
- say: ["What's the Gibbs energy of ammonia at 500 K?", "enthalpy as well, same temperature"]
  before: 'report(gibbs_energy("ammonia", temperature=500))'
  study: 'report(gibbs_energy("ammonia", temperature=500)); report(enthalpy("ammonia", temperature=500))'
- say: "relax triplet formaldehyde"
  study: ['report(relax(molecule("formaldehyde", multiplicity=3)))', 'report(relax(set_state("formaldehyde", multiplicity=3)))']
- say: ["dipole for water.xyz", "wrong file! \"my dimer.xyz\""]
  before: 'report(dipole(structure("water.xyz")))'
  study: 'report(dipole(structure("my dimer.xyz")))'
- say: "homolyse ethane C-C, energy of each piece"
  study: 'report(energy(break_bond("ethane", elements="C-C")))'
- say: ["Interaction energy of the methane dimer", "check it against MP2"]
  before: 'report(binding_energy("methane dimer"))'
- say: "hydration E of Cl- kcal/mol"
  study: ['method(solvent="water"); report(solvation_energy("Cl-"), unit="kcal/mol")', 'report(solvation_energy("Cl-", solvent="water"), unit="kcal/mol")']
- say: ["Vacancy formation energy in aluminium, 2x2x2 cell", "bigger box, 3x3x3"]
  before: 'report(vacancy_energy(supercell(crystal("Al"), (2,2,2))))'
  study: 'report(vacancy_energy(supercell(crystal("Al"), (3,3,3))))'
- say: "centre of mass data/slab.xyz"
  study: 'report(measure(structure("data/slab.xyz"), measures="centre_of_mass"))'
- say: ["proton affinities for water, methanol and ammonia", "which one's the strongest base? only show that"]
  before: 'report(proton_affinity(["water", "methanol", "ammonia"]))'
  study: 'report(highest(proton_affinity(["water", "methanol", "ammonia"])))'
- say: "OCS dipol hgrid .3 crmult 7"
  study: 'method(hgrid=0.3, crmult=7); report(dipole("OCS"))'
- say: ["Torsional barrier in ethane, kJ/mol", "sample every 10 degrees"]
  before: 'report(rotation_barrier("ethane"), unit="kJ/mol")'
  study: 'report(rotation_barrier("ethane", angle_step=10), unit="kJ/mol")'
- say: ["I'm after the heat of formation of H2S.", "Sorry, should have said: B3LYP, and kJ/mol."]
  before: 'report(formation_enthalpy("H2S"))'
  study: 'method(functional="B3LYP"); report(formation_enthalpy("H2S"), unit="kJ/mol")'
- say: "AlP gap direct or indirect?"
  study: 'report(band_gap(crystal("AlP")))'
- say: ["Optimise the nitrate anion", "add the charges on each atom at that geometry"]
  before: 'report(relax("nitrate"))'
  study: 'report(relax("nitrate")); report(atomic_charges(relax("nitrate")))'
- say: "add H atom to the O of CO, optimise"
  study: 'report(relax(add_atom("CO", "H", element="O")))'
- say: "EPR g tensor TEMPO"
- say: ["Is the dimerisation of NO2 to N2O4 downhill in free energy at 298 K?", "scan 250, 300, 350 and 400 K"]
  before: 'report(reaction_gibbs_energy(["NO2"], ["N2O4"], temperature=298))'
  study: 'report(reaction_gibbs_energy(["NO2"], ["N2O4"], temperature=[250, 300, 350, 400]))'
- say: "dE isobutane -> n-butane, kJ/mol"
  study: ['report(reaction_energy(["isobutane"], ["butane"]), unit="kJ/mol")', 'report(energy(relax("butane")) - energy(relax("isobutane")), unit="kJ/mol")']
- say: ["LUMO of acrolein as a cube file", "the one above it instead"]
  before: 'report(orbital_cube("acrolein", orbital="LUMO"))'
  study: 'report(orbital_cube("acrolein", orbital="LUMO+1"))'
- say: "gamma MgO(100)"
  study: 'report(surface_energy(crystal("MgO"), miller=(1,0,0)))'
- say: ["Polarizability of CO2", "and the first hyperpolarizability"]
  before: 'report(polarizability("CO2"))'
- say: ["bulk modulus of aluminium", "with PBEsol", "and a 12x12x12 mesh"]
  before: 'method(functional="PBEsol"); report(pick(equation_of_state(crystal("Al")), "bulk modulus"))'
  study: ['method(functional="PBEsol", kpoints=(12,12,12)); report(pick(equation_of_state(crystal("Al")), "bulk modulus"))', 'method(functional="PBEsol", kpoints=(12,12,12)); report(equation_of_state(crystal("Al")))']
- say: "styrene homo/lumo gap blyp"
  study: 'method(functional="BLYP"); report(gap("styrene"))'
- say: ["Shake formic acid at 400 K for 100 fs of MD.", "Double the length."]
  before: 'report(molecular_dynamics("formic acid", temperature=400, duration=100))'
  study: 'report(molecular_dynamics("formic acid", temperature=400, duration=200))'
- say: "acidity order HF HCl HBr, gas"
  study: ['report(ranked(gas_phase_acidity(["HF", "HCl", "HBr"])))', 'report(gas_phase_acidity(["HF", "HCl", "HBr"]))']
- say: ["Energy of N2 at 1.05, 1.10 and 1.15 Å", "tack on 1.20 and 1.25"]
  before: 'report(energy(set_distance("N2", [1.05, 1.10, 1.15])))'
  study: 'report(energy(set_distance("N2", [1.05, 1.10, 1.15, 1.20, 1.25])))'
- say: "same as yesterday but bigger"
- say: ["Atomization energy of benzene", "include the thermal and zero-point parts, i.e. the enthalpy at room temperature"]
  before: 'report(atomization_energy("benzene"))'
  study: 'report(atomization_enthalpy("benzene"))'
- say: "relax water.xyz, O pinned"
  study: 'report(relax(fix_atoms(structure("water.xyz"), element="O")))'
- say: ["How well does NH3 stick on top of a Cu(111) atom? 2x2 slab, 3 layers.", "RPBE is better for chemisorption, use it"]
  before: 'report(adsorption_energy(surface(crystal("Cu"), (1,1,1), (2,2,3)), "NH3", site="top"))'
  study: 'method(functional="RPBE"); report(adsorption_energy(surface(crystal("Cu"), (1,1,1), (2,2,3)), "NH3", site="top"))'
- say: "aziridine N inversion"
  study: 'report(inversion_barrier("aziridine"))'
- say: ["Optimise the cell of silicon", "dope it"]
  before: 'report(relax_cell(crystal("Si")))'
- say: "Si 2x2x2 w/ one atom missing, relax"
  study: 'report(relax(vacancy(supercell(crystal("Si"), (2,2,2)))))'
- say: ["HOMO of phenol in eV", "what about the phenoxide, with the OH proton removed?"]
  before: 'report(homo("phenol"), unit="eV")'
  study: ['report(homo(deprotonate("phenol")), unit="eV")', 'report(homo("phenoxide"), unit="eV")']
- say: "alpha of CH4, CF4, CCl4"
  study: 'report(polarizability(["CH4", "CF4", "CCl4"]))'
- say: ["Give me the bond orders between the atoms of CO2", "same thing for N2O"]
  before: 'report(bond_orders("CO2", by="atom"))'
  study: 'report(bond_orders("N2O", by="atom"))'
- say: "dipole of \"water relaxed\" from study 7c41e9b0"
  study: 'report(dipole(from_study("7c41e9b0", "water relaxed")))'
- say: ["Absolute entropy of argon gas", "at 0.1 bar"]
  before: 'report(entropy("Ar"))'
  study: 'report(entropy("Ar", pressure="0.1 bar"))'
- say: "NiO DFT+U, U=6"
- say: ["binding of two stacked ethylenes at 3.5, 4 and 4.5 Å, with D3", "now without the dispersion"]
  before: 'method(dispersion="d3"); report(binding_energy(dimer("ethylene", distance=[3.5, 4.0, 4.5])))'
  study: 'report(binding_energy(dimer("ethylene", distance=[3.5, 4.0, 4.5])))'
- say: "H2O2 O-O De kJ/mol"
  study: 'report(bond_dissociation_energy("H2O2", elements="O-O"), unit="kJ/mol")'
- say: ["density of states of germanium", "bands next to it please"]
  before: 'report(density_of_states(crystal("Ge")))'
  study: 'report(density_of_states(crystal("Ge"))); report(band_structure(crystal("Ge")))'
- say: "net charge per fragment, data/slab.xyz"
  study: 'report(fragment_charges(structure("data/slab.xyz")))'
- say: ["Heat capacity of ethane at 300 K", "now at minus 50 kelvin"]
  before: 'report(heat_capacity("ethane", temperature=300))'
- say: "uracil adiab. IE pbe0"
  study: 'method(functional="PBE0"); report(ionisation_energy("uracil", relax=True))'
- say: ["Relaxed energies along acetylene, ethylene, ethane relative to the first, balanced with H2", "show it in eV"]
  before: 'report(energy_profile(["acetylene", "ethylene", "ethane"], references=["H2"]))'
  study: ['report(energy_profile(["acetylene", "ethylene", "ethane"], references=["H2"]), unit="eV")', 'report(energy_profile(["acetylene", "ethylene", "ethane"], references=["H2"], relax=True), unit="eV")']
- say: "Au latt const LDA vs PBE"
  study: 'method(functional=["LDA", "PBE"]); report(lattice_constant(crystal("Au")))'
- say: ["What are the forces in \"my dimer.xyz\"?", "total energy too"]
  before: 'report(forces(structure("my dimer.xyz")))'
  study: ['report(forces(structure("my dimer.xyz"))); report(energy(structure("my dimer.xyz")))', 'report(single_point(structure("my dimer.xyz"), properties=("forces", "energy")))']
- say: "glycine opt in implicit water"
  study: 'method(solvent="water"); report(relax("glycine"))'
- say: ["IR spectrum of chloroform", "it's for the NMR solvent actually, so CDCl3"]
  before: 'report(ir_spectrum("chloroform"))'
  study: ['report(ir_spectrum(set_isotope("chloroform", "D")))', 'report(ir_spectrum(set_isotope("chloroform", "D", every=True)))']
- say: "Etot KCl crystal a=6.29"
  study: 'report(energy(crystal("KCl", a=6.29)))'
- say: ["What's the dipole moment of benzonitrile?", "finer grid, 0.3 bohr"]
  before: 'report(dipole("benzonitrile"))'
  study: 'method(hgrid=0.3); report(dipole("benzonitrile"))'
- say: "O3 EA eV"
  study: 'report(electron_affinity("O3"), unit="eV")'
- say: ["Enthalpy change for steam reforming, CH4 + H2O -> CO + 3 H2", "at 1100 K", "flip it round, I want methanation"]
  before: 'report(reaction_enthalpy(["CH4", "H2O"], ["CO", "H2"], temperature=1100))'
  study: 'report(reaction_enthalpy(["CO", "H2"], ["CH4", "H2O"], temperature=1100))'
- say: "dock ibuprofen into COX-2"
- say: ["Surface energy of Pt(111) using 4 layers", "is that converged? run 4, 6 and 8"]
  before: 'report(surface_energy(crystal("Pt"), miller=(1,1,1), layers=4))'
  study: 'report(surface_energy(crystal("Pt"), miller=(1,1,1), layers=[4, 6, 8]))'
- say: "4 lowest confs of hexane, opt, energies"
  study: ['report(energy(relax(conformers("hexane", count=4))))', 'report(conformer_ranking("hexane", count=4))']
- say: ["geometry optimisation of ethylene", "now the radical cation"]
  before: 'report(relax("ethylene"))'
  study: ['report(relax(molecule("ethylene", charge=1)))', 'report(relax(set_state("ethylene", charge=1)))']
- say: "Fe atom quintet vs triplet gap"
  study: 'report(spin_gap("Fe", multiplicities=(5,3)))'
- say: ["Harmonic frequencies of HCN", "add anharmonic corrections, VPT2 or so"]
  before: 'report(frequencies("HCN"))'
- say: "heat of atomization NH3 298K kJ/mol"
  study: ['report(atomization_enthalpy("NH3", temperature=298), unit="kJ/mol")', 'report(atomization_enthalpy("NH3"), unit="kJ/mol")']
- say: ["Band gap of cubic BN", "what happens to it if you compress the lattice by 3%?"]
  before: 'report(band_gap(crystal("BN")))'
  study: ['report(band_gap(strained(crystal("BN"), strain=-3)))', 'report(band_gap(strained(crystal("BN", lattice="zincblende"), strain=-3)))', 'report(band_gap(strained(crystal("BN"), strain=[0, -3])))']
- say: "H-O-H angle after opt, water.xyz"
  study: ['report(geometry(relax(structure("water.xyz"))))', 'report(relax(structure("water.xyz")))', 'report(geometry(relax(structure("water.xyz")), measures="angles"))']
- say: ["How much is methanol stabilised by water as a continuum solvent?", "do ethanol and 1-propanol as solutes too, still in water"]
  before: 'method(solvent="water"); report(solvation_energy("methanol"))'
  study: ['method(solvent="water"); report(solvation_energy(["methanol", "ethanol", "1-propanol"]))', 'report(solvation_energy(["methanol", "ethanol", "1-propanol"], solvent="water"))']
- say: "CO atop Ni(100) 2x2x3, relax it"
  study: 'report(relax(add_adsorbate(surface(crystal("Ni"), (1,0,0), (2,2,3)), "CO", site="top")))'
- say: ["ionisation energy of nitric oxide", "and its electron affinity"]
  before: 'report(ionisation_energy("NO"))'
  study: 'report(ionisation_energy("NO")); report(electron_affinity("NO"))'
- say: "dH CH4 -> NH3"
- say: ["Find the barrier between acetaldehyde and vinyl alcohol with a NEB", "report in kcal/mol and use 7 images"]
  before: 'report(neb("acetaldehyde", "vinyl alcohol"))'
  study: 'report(neb("acetaldehyde", "vinyl alcohol", images=7), unit="kcal/mol")'
- say: "zpve C2H2 in cm-1"
  study: 'report(zero_point_energy("C2H2"), unit="cm-1")'
- say: ["LUMO energies of ethylene, butadiene and acrolein", "which is lowest? that's all I need"]
  before: 'report(lumo(["ethylene", "butadiene", "acrolein"]))'
  study: 'report(lowest(lumo(["ethylene", "butadiene", "acrolein"])))'
- say: "Ti hcp, optimise a and c"
  study: ['report(relax_cell(crystal("Ti")))', 'report(relax_cell(crystal("Ti", lattice="hcp")))']
- say: ["Compute the atomisation energy of methane", "give it in debye"]
  before: 'report(atomization_energy("methane"))'
- say: "c1ccncc1 mulliken chgs"
  study: 'report(atomic_charges(smiles("c1ccncc1")))'
- say: ["Standard Gibbs energy of formation of methanol gas", "at 523 K, that's our reactor temperature"]
  before: 'report(formation_gibbs_energy("methanol"))'
  study: 'report(formation_gibbs_energy("methanol", temperature=523))'
- say: "benzene...water stacked 3.3 A, Eint, d3"
  study: 'method(dispersion="d3"); report(binding_energy(dimer("benzene", distance=3.3, other="water")))'
- say: ["Energies of H2O2 with the dihedral at 60, 120 and 180", "put 0 in at the start"]
  before: 'report(energy(set_dihedral("H2O2", [60, 120, 180])))'
  study: 'report(energy(set_dihedral("H2O2", [0, 60, 120, 180])))'
- say: "Cp benzene vapour 500K"
  study: 'report(heat_capacity("benzene", temperature=500))'
- say: ["I want a density cube for urea", "electrostatic potential as well, so I can colour the isosurface"]
  before: 'report(density_cube("urea"))'
  study: 'report(density_cube("urea")); report(potential_cube("urea"))'
- say: "work function, some metal"
- say: ["gap of thiophene with PBE0", "switch to furan", "no wait, back to thiophene"]
  before: 'method(functional="PBE0"); report(gap("furan"))'
  study: 'method(functional="PBE0"); report(gap("thiophene"))'
- say: "k conv. Cu energy 4^3 6^3 8^3 10^3, tol 5 meV"
  study: 'report(converge(energy(crystal("Cu"), kpoints=[(4,4,4), (6,6,6), (8,8,8), (10,10,10)]), tolerance="5 meV"))'
- say: ["N-H bond energy in ammonia, just De", "I'm comparing with Luo's tables so make it the 298 K enthalpy"]
  before: 'report(bond_dissociation_energy("ammonia", elements="N-H"))'
  study: ['report(bond_dissociation_enthalpy("ammonia", elements="N-H"))', 'report(bond_dissociation_enthalpy("ammonia", elements="N-H", temperature=298))']
- say: "protonated methanol, freqs"
  study: 'report(frequencies(protonate("methanol")))'
- say: ["Energy of data/slab.xyz", "now simulate an STM image of it at -1 V"]
  before: 'report(energy(structure("data/slab.xyz")))'
- say: "keep those w/ dipole > 2 D: HCN, H2S, CH3CN, PH3"
  study: 'report(within(dipole(["HCN", "H2S", "CH3CN", "PH3"]), above="2 Debye"))'
- say: ["Equation of state of palladium", "sample strains of -4, -2, 0, 2 and 4 percent"]
  before: 'report(equation_of_state(crystal("Pd")))'
  study: 'report(equation_of_state(crystal("Pd"), strains=[-4, -2, 0, 2, 4]))'
- say: "max force on ethanol, lda"
  study: 'method(functional="LDA"); report(forces("ethanol"))'
- say: ["What's the entropy change when ethanol dehydrates to ethylene and water?", "do it at 200 °C"]
  before: 'report(reaction_entropy(["ethanol"], ["ethylene", "water"]))'
  study: 'report(reaction_entropy(["ethanol"], ["ethylene", "water"], temperature=473.15))'
- say: "C60 homo"
  study: 'report(homo("C60"))'
- say: ["Build a 2x2x1 supercell of MgO and give me its energy", "replace one Mg with Ca"]
  before: 'report(energy(supercell(crystal("MgO"), (2,2,1))))'
  study: 'report(energy(substitute(supercell(crystal("MgO"), (2,2,1)), "Ca", element="Mg")))'
- say: ["Could you check the vibrational modes of SO2?", "use a smaller finite-difference step, 0.005"]
  before: 'report(frequencies("SO2"))'
  study: 'report(frequencies("SO2", displacement=0.005))'
- say: "HF dimer binding kcal/mol"
  study: 'report(binding_energy("HF dimer"), unit="kcal/mol")'
- say: ["Work function for gold (100)", "(111) face instead"]
  before: 'report(work_function(surface(crystal("Au"), (1,0,0))))'
  study: 'report(work_function(surface(crystal("Au"), (1,1,1))))'
- say: "mu(LiF molecule) debye"
  study: ['report(dipole("LiF"), unit="Debye")', 'report(dipole("LiF"))']
- say: "tddft 10 roots coumarin"
- say: ["Optimise cyclohexane with PBE0 and D3", "keep the settings, but do cyclopentane"]
  before: 'method(functional="PBE0", dispersion="d3"); report(relax("cyclohexane"))'
  study: 'method(functional="PBE0", dispersion="d3"); report(relax("cyclopentane"))'
- say: "aimd \"my dimer.xyz\" 150 K 0.5 ps"
  study: 'report(molecular_dynamics(structure("my dimer.xyz"), temperature=150, duration=500))'
- say: ["How acidic is methanethiol in the gas phase?", "put methanol beside it for comparison"]
  before: 'report(gas_phase_acidity("methanethiol"))'
  study: 'report(gas_phase_acidity(["methanethiol", "methanol"]))'
- say: "SiC 3C bandstructure"
  study: ['report(band_structure(crystal("SiC")))', 'report(band_structure(crystal("SiC", lattice="zincblende")))']
- say: ["dipole of hydrogen chloride", "and the other one"]
  before: 'report(dipole("HCl"))'
- say: "dGrxn 2SO2 + O2 -> 2SO3, 720 K, 2 bar"
  study: 'report(reaction_gibbs_energy(["SO2", "O2"], ["SO3"], temperature=720, pressure="2 bar"))'
- say: ["Mulliken populations for formamide", "dipole too", "both with B3LYP"]
  before: 'report(atomic_charges("formamide")); report(dipole("formamide"))'
  study: 'method(functional="B3LYP"); report(atomic_charges("formamide")); report(dipole("formamide"))'
- say: "biphenyl twist barrier, rigid"
  study: 'report(rotation_barrier("biphenyl", relax=False))'
- say: ["What does it cost to remove a chlorine from a 2x2x2 NaCl supercell? Vacancy energy.", "sodium vacancy instead"]
  before: 'report(vacancy_energy(supercell(crystal("NaCl"), (2,2,2)), element="Cl"))'
  study: 'report(vacancy_energy(supercell(crystal("NaCl"), (2,2,2)), element="Na"))'
- say: "OH- energy"
  study: ['report(energy("OH-"))', 'report(energy(molecule("OH", charge=-1)))']
- say: ["Atomisation energy of N2 in kcal/mol", "subtract the reference, 228.5 kcal/mol, I only want the error"]
  before: 'report(atomization_energy("N2"), unit="kcal/mol")'
  study: 'report(atomization_energy("N2") - quantity(228.5, "kcal/mol"), unit="kcal/mol")'
- say: "ethanol bond strength"
- say: ["Show the broadened level spectrum (DOS) of benzene", "actually just list the raw eigenvalues"]
  before: 'report(density_of_states("benzene"))'
  study: 'report(orbital_energies("benzene"))'
- say: "fragment analysis water trimer"
  study: 'report(fragment_analysis("water trimer"))'
- say: ["Free energy of splitting H2 into atoms at 2500 K", "Cl2 now, same temperature"]
  before: 'report(atomization_gibbs_energy("H2", temperature=2500))'
  study: 'report(atomization_gibbs_energy("Cl2", temperature=2500))'
- say: "IP minus EA for benzene, eV"
  study: 'report(ionisation_energy("benzene") - electron_affinity("benzene"), unit="eV")'
- say: ["Run an MD of ammonia at 300 K for 50 fs", "treat the nuclei with path integrals"]
  before: 'report(molecular_dynamics("ammonia", temperature=300, duration=50))'
- say: "H2O on MgO(100) adsorption E"
  study: 'report(adsorption_energy(surface(crystal("MgO"), (1,0,0)), "H2O"))'
- say: ["polarisability of acetylene", "relax the molecule beforehand"]
  before: 'report(polarizability("acetylene"))'
  study: ['report(polarizability(relax("acetylene")))', 'report(polarizability("acetylene", relax=True))']
- say: "xylenes o/m/p, opt + sort by energy"
  study: 'report(ranked(energy(relax(["o-xylene", "m-xylene", "p-xylene"]))))'
- say: ["Lattice parameter of rhodium please", "bulk modulus as well"]
  before: 'report(lattice_constant(crystal("Rh")))'
  study: ['report(lattice_constant(crystal("Rh"))); report(pick(equation_of_state(crystal("Rh")), "bulk modulus"))', 'report(equation_of_state(crystal("Rh")))']
- say: "homo+lumo cubes adenine"
  study: 'report(orbital_cube("adenine", orbital=["HOMO", "LUMO"]))'
- say: ["Energy of these atoms, in Å: C 0 0 0, O 0 0 1.13", "move the O to 1.20"]
  before: 'report(energy(coordinates("C 0 0 0\nO 0 0 1.13")))'
  study: ['report(energy(coordinates("C 0 0 0\nO 0 0 1.20")))', 'report(energy(set_distance(coordinates("C 0 0 0\nO 0 0 1.13"), 1.20)))']
- say: "melting pt Al"
- say: ["Inversion barrier of the hydronium ion", "in wavenumbers, the spectroscopists want cm-1"]
  before: 'report(inversion_barrier("H3O+"))'
  study: 'report(inversion_barrier("H3O+"), unit="cm-1")'
- say: "heat of formaton ketene kcal/mol"
  study: 'report(formation_enthalpy("ketene"), unit="kcal/mol")'
- say: ["Gaps of pyridine, pyrimidine and pyrazine", "swap pyrazine for pyridazine"]
  before: 'report(gap(["pyridine", "pyrimidine", "pyrazine"]))'
  study: 'report(gap(["pyridine", "pyrimidine", "pyridazine"]))'
- say: "E of each xyz in this folder (*.xyz)"
  study: 'report(energy(structures("*.xyz")))'
- say: ["Relax water.xyz", "same relaxation, but no atom may move"]
  before: 'report(relax(structure("water.xyz")))'
- say: "CO bond 1.10 1.15 1.20 -> dipole at each"
  study: 'report(dipole(set_distance("CO", [1.10, 1.15, 1.20])))'
- say: ["I need the band structure of InP", "denser along the path, 100 points"]
  before: 'report(band_structure(crystal("InP")))'
  study: 'report(band_structure(crystal("InP"), points=100))'
- say: "Mg subst. energy in Al 3x3x3, unrelaxed"
  study: 'report(substitution_energy(supercell(crystal("Al"), (3,3,3)), "Mg", relax=False))'
- say: ["enthalpy and entropy of CO at 298 K", "skip the enthalpy and go to 1000 K"]
  before: 'report(enthalpy("CO", temperature=298)); report(entropy("CO", temperature=298))'
  study: 'report(entropy("CO", temperature=1000))'
- say: "allyl radical spin dens. cube b3lyp"
  study: 'method(functional="B3LYP"); report(density_cube("allyl radical", spin_density=True))'
- say: ["How exothermic is the Diels-Alder of butadiene and ethylene to cyclohexene? Electronic energy is fine.", "PBE vs B3LYP side by side"]
  before: 'report(reaction_energy(["butadiene", "ethylene"], ["cyclohexene"]))'
  study: 'method(functional=["PBE", "B3LYP"]); report(reaction_energy(["butadiene", "ethylene"], ["cyclohexene"]))'
- say: "minimise borazine"
  study: 'report(relax("borazine"))'
- say: ["What's the proton affinity of acetone?", "kJ/mol", "sorry, kcal/mol"]
  before: 'report(proton_affinity("acetone"), unit="kJ/mol")'
  study: 'report(proton_affinity("acetone"), unit="kcal/mol")'
- say: "CaO a0 + gap"
  study: ['report(lattice_constant(crystal("CaO"))); report(band_gap(crystal("CaO")))', 'report(lattice_constant(crystal("CaO"))); report(band_gap(crystal("CaO", a=lattice_constant(crystal("CaO")))))']
- say: ["Compute the band gap of silicon", "do it at the computed equilibrium lattice constant rather than the tabulated one"]
  before: 'report(band_gap(crystal("Si")))'
  study: ['report(band_gap(crystal("Si", a=lattice_constant(crystal("Si")))))', 'report(band_gap(relax_cell(crystal("Si"))))']
- say: "acetone dipole in hexane"
- say: ["IR intensities of ammonia", "turn that into a spectrum I can plot instead"]
  before: 'report(ir_intensities("ammonia"))'
  study: 'report(ir_spectrum("ammonia"))'
- say: "BDE(298) S-H in H2S, kJ/mol"
  study: ['report(bond_dissociation_enthalpy("H2S", elements="S-H"), unit="kJ/mol")', 'report(bond_dissociation_enthalpy("H2S", elements="S-H", temperature=298), unit="kJ/mol")']
- say: ["Adsorption energy of CO on Pd(100) at the bridge site, 2x2x3 slab", "NO in place of CO"]
  before: 'report(adsorption_energy(surface(crystal("Pd"), (1,0,0), (2,2,3)), "CO", site="bridge"))'
  study: 'report(adsorption_energy(surface(crystal("Pd"), (1,0,0), (2,2,3)), "NO", site="bridge"))'
- say: "S-T gap SiH2 kcal/mol, relax both"
  study: ['report(spin_gap("SiH2", relax=True), unit="kcal/mol")', 'report(spin_gap("SiH2", multiplicities=(1,3), relax=True), unit="kcal/mol")']
- say: ["Optimise pyrrole with B3LYP", "use 6-311+G(d,p) as the basis"]
  before: 'method(functional="B3LYP"); report(relax("pyrrole"))'
- say: "1,2-dichloroethane conformer pops 350K"
  study: 'report(conformer_ranking("1,2-dichloroethane", temperature=350))'
- say: ["total energy of the lithium atom", "and Li+?"]
  before: 'report(energy("Li"))'
  study: ['report(energy("Li+"))', 'report(energy(molecule("Li", charge=1)))']
- say: "MEP cube guanine"
  study: 'report(potential_cube("guanine"))'
- say: ["Which fragments does fragment 1 of data/slab.xyz interact with, and how strongly?", "look from fragment 2 instead"]
  before: 'report(fragment_interactions(structure("data/slab.xyz"), target=1))'
  study: 'report(fragment_interactions(structure("data/slab.xyz"), target=2))'
- say: "Ag surface energies 100 110 111, lowest?"
  study: ['report(lowest(surface_energy(crystal("Ag"), miller=[(1,0,0), (1,1,0), (1,1,1)])))', 'report(ranked(surface_energy(crystal("Ag"), miller=[(1,0,0), (1,1,0), (1,1,1)])))']
- say: ["dipole of methyl formate in the gas phase", "now in water", "and with PBE0"]
  before: 'method(solvent="water"); report(dipole("methyl formate"))'
  study: 'method(functional="PBE0", solvent="water"); report(dipole("methyl formate"))'
- say: "band structure of a single methane molecule, 8x8x8 k, no periodicity"
- say: ["Energies of diamond at a = 3.50, 3.54, 3.58, 3.62 and 3.66", "fit Birch-Murnaghan through those and give me the fit only"]
  before: 'report(energy(crystal("diamond", a=[3.50, 3.54, 3.58, 3.62, 3.66])))'
  study: ['report(birch_murnaghan(energy(crystal("diamond", a=[3.50, 3.54, 3.58, 3.62, 3.66]))))', 'report(equation_of_state(crystal("diamond"), lattice_constants=[3.50, 3.54, 3.58, 3.62, 3.66]))']
- say: "ND3 zpe"
  study: 'report(zero_point_energy(set_isotope("NH3", "D", every=True)))'
- say: ["HOMO level of triethylamine", "that's only Koopmans-ish. do a proper delta-SCF ionisation energy instead"]
  before: 'report(homo("triethylamine"))'
  study: 'report(ionisation_energy("triethylamine"))'
- say: "dE 2 O3 -> 3 O2 eV"
  study: 'report(reaction_energy(["O3"], ["O2"]), unit="eV")'
- say: ["Get me the NEB barrier for HCN to HNC", "and the tunnelling-corrected rate constant at 20 K"]
  before: 'report(neb("HCN", "HNC"))'
- say: "relax LiH crystal cell at 5 GPa"
  study: 'report(relax_cell(crystal("LiH"), external_pressure="5 GPa"))'
- say: ["What are the bond lengths and angles in \"my dimer.xyz\" as it stands?", "and after optimising?"]
  before: 'report(geometry(structure("my dimer.xyz")))'
  study: ['report(geometry(relax(structure("my dimer.xyz"))))', 'report(relax(structure("my dimer.xyz")))']
- say: "CO2 bent to 170, 160, 150: LUMO"
  study: 'report(lumo(set_angle("CO2", [170, 160, 150])))'
- say: ["Heat capacity of methane at 400 K", "ethane and propane too"]
  before: 'report(heat_capacity("methane", temperature=400))'
  study: 'report(heat_capacity(["methane", "ethane", "propane"], temperature=400))'
- say: "nitrobenzene gap pbe/pbe0/b3lyp eV"
  study: 'method(functional=["PBE", "PBE0", "B3LYP"]); report(gap("nitrobenzene"), unit="eV")'
- say: ["Relax a four-layer 1x1 Al(110) slab", "give it 20 Å of vacuum"]
  before: 'report(relax(surface(crystal("Al"), (1,1,0), (1,1,4))))'
  study: 'report(relax(surface(crystal("Al"), (1,1,0), (1,1,4), vacuum=20)))'
- say: "C1s XPS shifts ethyl acetate"
- say: ["electron affinities of O, S and Se atoms", "order them high to low, in eV"]
  before: 'report(electron_affinity(["O", "S", "Se"]))'
  study: 'report(ranked(electron_affinity(["O", "S", "Se"]), descending=True), unit="eV")'
- say: "Pb DOS, 0.1 eV smearing, k 8 8 8"
  study: ['method(kpoints=(8,8,8)); report(density_of_states(crystal("Pb"), broadening=0.1))', 'method(kpoints=(8,8,8)); report(density_of_states(crystal("Pb"), broadening="0.1 eV"))']
- say: ["Frequencies for the geometry in water.xyz", "don't reoptimise, take the coordinates exactly as they are"]
  before: 'report(frequencies(structure("water.xyz")))'
  study: 'report(frequencies(structure("water.xyz"), relax=False))'
- say: "dipole of the best butanol conformer (1-butanol)"
  study: 'report(dipole(lowest(energy(relax(conformers("1-butanol"))))))'
- say: ["energy of propene", "compare it to the literature paper I mentioned last week"]
  before: 'report(energy("propene"))'
- say: "gibbs formic acid 25 C"
  study: ['report(gibbs_energy("formic acid", temperature=298.15))', 'report(gibbs_energy("formic acid"))']
- say: ["Take the relaxed ammonia from study 3fa29d17, it's called \"ammonia relaxed\", and give me its gap", "polarizability instead"]
  before: 'report(gap(from_study("3fa29d17", "ammonia relaxed")))'
  study: 'report(polarizability(from_study("3fa29d17", "ammonia relaxed")))'
- say: "urea Esolv, EtOH"
  study: ['method(solvent="ethanol"); report(solvation_energy("urea"))', 'report(solvation_energy("urea", solvent="ethanol"))']
- say: ["Break the C-Br bond in bromomethane and give me the energies of both radicals", "let them relax first"]
  before: 'report(energy(break_bond("bromomethane", elements="C-Br")))'
  study: 'report(energy(relax(break_bond("bromomethane", elements="C-Br"))))'
- say: "Na(110) phi, 7 layers, eV"
  study: 'report(work_function(surface(crystal("Na"), (1,1,0), layers=7)), unit="eV")'
- say: ["Heat released by burning hydrogen to steam?", "free energy instead, for a fuel cell running at 353 K"]
  before: 'report(reaction_enthalpy(["H2", "O2"], ["water"]))'
  study: 'report(reaction_gibbs_energy(["H2", "O2"], ["water"], temperature=353))'
- say: ["Give me an optimised structure of dimethyl sulfide.", "Thanks! Could you throw in its dipole at that geometry?"]
  before: 'report(relax("dimethyl sulfide"))'
  study: 'report(relax("dimethyl sulfide")); report(dipole(relax("dimethyl sulfide")))'
- say: "P4 atomisation E, eV"
  study: 'report(atomization_energy("P4"), unit="eV")'
- say: ["Band gap of ZnS, zincblende", "ZnSe and ZnTe as well, same structure"]
  before: 'report(band_gap(crystal("ZnS", lattice="zincblende")))'
  study: ['report(band_gap(crystal(["ZnS", "ZnSe", "ZnTe"], lattice="zincblende")))', 'report(band_gap(crystal(["ZnS", "ZnSe", "ZnTe"])))']
- say: "wavenumbers for ozone"
  study: 'report(frequencies("ozone"))'
- say: "run it"
- say: ["Binding energy of the formic acid dimer with PBE and D3", "revPBE rather than PBE, keep the D3"]
  before: 'method(functional="PBE", dispersion="d3"); report(binding_energy("formic acid dimer"))'
  study: 'method(functional="revPBE", dispersion="d3"); report(binding_energy("formic acid dimer"))'
- say: "TS HCHO -> hydroxymethylene, neb 5 imgs"
  study: 'report(neb("formaldehyde", "hydroxymethylene", images=5))'
- say: ["Orbital energies for carbon monoxide", "I'd like to see the HOMO too, as a cube file"]
  before: 'report(orbital_energies("CO"))'
  study: 'report(orbital_energies("CO")); report(orbital_cube("CO", orbital="HOMO"))'
- say: "Ir bulk mod GPa"
  study: ['report(pick(equation_of_state(crystal("Ir")), "bulk modulus"), unit="GPa")', 'report(equation_of_state(crystal("Ir")))']
- say: ["Bulk modulus of copper", "and C11, C12, C44?"]
  before: 'report(pick(equation_of_state(crystal("Cu")), "bulk modulus"))'
- say: "acetate charges per atom"
  study: 'report(atomic_charges("acetate"))'
- say: ["MD of ethylene, 1000 K, 500 steps", "start from the optimised structure"]
  before: 'report(molecular_dynamics("ethylene", temperature=1000, steps=500))'
  study: 'report(molecular_dynamics(relax("ethylene"), temperature=1000, steps=500))'
- say: "dH hydrogenation benzene -> cyclohexane"
  study: 'report(reaction_enthalpy(["benzene", "H2"], ["cyclohexane"]))'
- say: ["Rotation barrier around the C-N bond in formamide", "in water, does it go up?"]
  before: 'report(rotation_barrier("formamide", elements="C-N"))'
  study: 'method(solvent="water"); report(rotation_barrier("formamide", elements="C-N"))'
- say: "slab: data/slab.xyz, fix bottom layer, opt"
  study: 'report(relax(fix_atoms(structure("data/slab.xyz"), layers=1)))'
- say: "H2 + D3 + SCAN, bond length"
- say: ["vertical IPs of furan, thiophene, pyrrole and benzene", "only the two easiest to ionise"]
  before: 'report(ionisation_energy(["furan", "thiophene", "pyrrole", "benzene"]))'
  study: 'report(best(ionisation_energy(["furan", "thiophene", "pyrrole", "benzene"]), count=2))'
- say: "PA of CO, kJ/mol, pbe0"
  study: 'method(functional="PBE0"); report(proton_affinity("CO"), unit="kJ/mol")'
- say: ["Energy of a 2x1x1 germanium supercell", "take one atom out", "and relax what's left, I just want the structure"]
  before: 'report(energy(vacancy(supercell(crystal("Ge"), (2,1,1)))))'
  study: 'report(relax(vacancy(supercell(crystal("Ge"), (2,1,1)))))'
- say: "entropy Cl2 gas 600K 3 bar"
  study: 'report(entropy("Cl2", temperature=600, pressure="3 bar"))'
- say: ["Adsorption energy of water on Pt(111)", "now under an applied potential of 0.9 V vs RHE"]
  before: 'report(adsorption_energy(surface(crystal("Pt"), (1,1,1)), "water"))'
- say: "B in diamond 2x2x2, substitution energy eV"
  study: 'report(substitution_energy(supercell(crystal("diamond"), (2,2,2)), "B"), unit="eV")'
- say: ["Formation enthalpy of propene", "typo, propyne"]
  before: 'report(formation_enthalpy("propene"))'
  study: 'report(formation_enthalpy("propyne"))'
- say: "Cl2 eq. distance, pts 1.9 1.95 2.0 2.05 2.1, blyp"
  study: 'method(functional="BLYP"); report(equilibrium_distance(energy(set_distance("Cl2", [1.9, 1.95, 2.0, 2.05, 2.1]))))'
- say: ["purity and net charge of each molecule in the water dimer", "run it on my own file, \"my dimer.xyz\", not your built-in one"]
  before: 'report(fragment_analysis("water dimer"))'
  study: 'report(fragment_analysis(structure("my dimer.xyz")))'
- say: "TCNE lumo, eV, PBE0"
  study: ['method(functional="PBE0"); report(lumo("tetracyanoethylene"), unit="eV")', 'method(functional="PBE0"); report(lumo("TCNE"), unit="eV")']
- say: ["Cell optimisation of beryllium", "with LDA on an 8x8x6 k-grid"]
  before: 'report(relax_cell(crystal("Be")))'
  study: 'method(functional="LDA", kpoints=(8,8,6)); report(relax_cell(crystal("Be")))'
- say: "infrared of N2O, plot"
  study: 'report(ir_spectrum("N2O"))'
- say: ["dipole of fluoromethane with hgrid 0.35 and B3LYP", "put the grid back to the default"]
  before: 'method(functional="B3LYP", hgrid=0.35); report(dipole("fluoromethane"))'
  study: 'method(functional="B3LYP"); report(dipole("fluoromethane"))'
- say: "benzene dication, triplet, sp energy"
  study: ['report(energy(molecule("benzene", charge=2, multiplicity=3)))', 'report(energy(set_state("benzene", charge=2, multiplicity=3)))']
- say: ["Relax ethylene after adding one hydrogen atom to it", "where's the unpaired electron? add a spin density cube of that"]
  before: 'report(relax(add_atom("ethylene", "H")))'
  study: 'report(relax(add_atom("ethylene", "H"))); report(density_cube(relax(add_atom("ethylene", "H")), spin_density=True))'
- say: "profile CO, H2CO, CH3OH (balance w/ H2) kJ/mol"
  study: 'report(energy_profile(["CO", "H2CO", "CH3OH"], references=["H2"]), unit="kJ/mol")'
- say: ["Atomisation enthalpy of water", "at absolute zero"]
  before: 'report(atomization_enthalpy("water"))'
  study: 'report(atomization_enthalpy("water", temperature=0))'
- say: "Li bcc vacancy 3x3x3 Ef"
  study: ['report(vacancy_energy(supercell(crystal("Li"), (3,3,3))))', 'report(vacancy_energy(supercell(crystal("Li", lattice="bcc"), (3,3,3))))']
- say: ["What's the gap of anthracene?", "never mind that, I need the zero-point energy of HBr"]
  before: 'report(gap("anthracene"))'
  study: 'report(zero_point_energy("HBr"))'
- say: "CF3COOH deprot. free energy, gas, kcal/mol"
  study: ['report(gas_phase_acidity("trifluoroacetic acid"), unit="kcal/mol")', 'report(gas_phase_acidity("CF3COOH"), unit="kcal/mol")']
- say: ["Singlet-triplet gap of O2", "S2 as well, both in eV"]
  before: 'report(spin_gap("O2"))'
  study: 'report(spin_gap(["O2", "S2"]), unit="eV")'
- say: "indole polarizability tensor thx"
  study: 'report(polarizability("indole"))'
- say: ["Surface energy of Ni(100)", "bulk-terminated, no relaxation"]
  before: 'report(surface_energy(crystal("Ni"), miller=(1,0,0)))'
  study: 'report(surface_energy(crystal("Ni"), miller=(1,0,0), relax=False))'
